import type { ComponentType } from "react";
import { lazyComponent } from "../../../../web/components/lazy-component.tsx";
import type { OptionsProps } from "../../../../web/features/table/game-screens.ts";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { withCatalogues } from "../../../../web/i18n/language.ts";
import type { MessageOverrides } from "../../../../web/i18n/use-translation.ts";
import { revisions } from "../rules/revisions.ts";
import type { DeskAdapter, DeskScreens } from "./adapter.ts";
import { DeskScreen } from "./desk-screen.tsx";
import { organiserTools } from "./organiser-tools.ts";

function LiveTable() {
  const { isMagister, screens } = useTableSession();
  const { OrganiserDesk } = screens as DeskScreens;
  return isMagister ? <OrganiserDesk /> : <DeskScreen />;
}

/** Builds the screens of a Live ruleset of ARS. */
export function createDeskScreens(adapter: DeskAdapter, Options: ComponentType<OptionsProps<never>>): DeskScreens {
  // Seats belong to referees, so messages that refer to players are overridden.
  const rewording: MessageOverrides = {
    "invite.scan": "desk.inviteCrew",
    "people.title": "desk.crew",
    "people.remove.text": "desk.removeCrew",
    "log.seatTaken": "desk.crewJoins",
    "log.empty": "desk.emptyLog",
    "chat.say": "desk.tellCrew",
  };
  const OrganiserDesk = lazyComponent(async () => {
    const [{ tools }, roster] = await Promise.all([
      withCatalogues(import("./organiser/index.ts"), "deskOrganiser", "deskPreparation"),
      adapter.loadRoster(),
    ]);
    screens.organiserAdapter = { ...adapter, roster };
    organiserTools.set(tools);
    return DeskScreen;
  });
  const SignUp = lazyComponent(async () => (await import("./sign-up/sign-up-screen.tsx")).SignUpScreen);
  const screens: DeskScreens = { rewording, revisions, adapter, Table: LiveTable, OrganiserDesk, Options, SignUp };
  return screens;
}
