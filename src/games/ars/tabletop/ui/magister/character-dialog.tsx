import { Diff, HeartPulse, MapPin, Pencil, Play, Tags } from "lucide-react";
import type { ReactNode } from "react";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { closeAllDialogs, Dialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Background } from "../../../../../web/features/cast/background.tsx";
import { MemberTools } from "../../../../../web/features/cast/member-tools.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ModifierFields, useModifier } from "../actions/modifier-fields.tsx";
import { useMagisterAdapter } from "../adapter.ts";
import { GearSection } from "../gear.tsx";
import { startSpacePick } from "../interaction-state.ts";
import { Sheet } from "../sheet.tsx";
import { isHiddenByMagister } from "../token.tsx";
import { useFinalCommand, useScene, withActor } from "../view-hooks.ts";
import { ConditionDialog } from "./condition-dialog.tsx";
import { DamageDialog } from "./damage-dialog.tsx";
import { OverrideDialog } from "./override-dialog.tsx";

/** Shows a character's full sheet with the Magister's tools. */
export const CharacterDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const { grid, fight } = useScene();
  const { CharacterTools } = useMagisterAdapter();
  const { id: characterId, token } = actor;
  const createDialogOpener = (dialog: ReactNode) => () => void openDialog(dialog);
  function startPlacement() {
    closeAllDialogs();
    startSpacePick({ kind: "place", what: characterId, name: token.name });
  }
  return (
    <Dialog title={token.name} wide>
      <div className="auto-grid">
        <Button icon={HeartPulse} onPress={createDialogOpener(<DamageDialog characterId={characterId} />)}>
          {t("ars.ui.harm")}
        </Button>
        {!token.fallen && (
          <Button icon={Tags} onPress={createDialogOpener(<ConditionDialog characterId={characterId} />)}>
            {t("ars.condition.button")}
          </Button>
        )}
        <Button icon={Pencil} onPress={createDialogOpener(<OverrideDialog characterId={characterId} />)}>
          {t("ars.ui.override")}
        </Button>
        <Button icon={Diff} onPress={createDialogOpener(<GrantModifierDialog characterId={characterId} />)}>
          {t("ars.ui.nextTest")}
        </Button>
        {grid && (
          <Button icon={MapPin} onPress={startPlacement}>
            {t("ars.ui.place")}
          </Button>
        )}
        {fight && fight.turn !== characterId && !token.fallen && !token.hidden && (
          <Button icon={Play} onPress={() => send({ type: "giveTurn", who: characterId })}>
            {t("ars.ui.giveTurn")}
          </Button>
        )}
        {CharacterTools && <CharacterTools actor={actor} />}
        <MemberTools token={{ ...token, hidden: isHiddenByMagister(token) }} />
      </div>
      <Sheet actor={actor} />
      <GearSection actor={actor} />
      <Background characterId={actor.id} />
    </Dialog>
  );
});

const GrantModifierDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const modifier = useModifier(`grant/${actor.id}`);
  const [grantedModifier] = modifier.list ?? [];
  const footer = (
    <Button
      variant="primary"
      disabledReason={grantedModifier ? undefined : createMessage("ars.ui.modifier.needValue")}
      onPress={() => grantedModifier && send({ type: "grantModifier", who: actor.id, ...grantedModifier })}
    >
      {t("ars.ui.modifier.grant")}
    </Button>
  );
  return (
    <Dialog title={t("ars.ui.modifier.title", { name: actor.token.name })} footer={footer}>
      <ModifierFields modifier={modifier} />
    </Dialog>
  );
});
