import "./action-bar.css";
import {
  Armchair,
  BowArrow,
  Dices,
  Ellipsis,
  Footprints,
  Handshake,
  type LucideIcon,
  Scale,
  Search,
  Sparkles,
  Sword,
} from "lucide-react";
import type { ReactNode } from "react";
import { type PressProps, RowButton, usePress } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../../../../web/components/dialog/use-replace-dialog.ts";
import { Toggle } from "../../../../../web/components/forms/fields.tsx";
import { openLazyDialog } from "../../../../../web/components/lazy-component.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { takesTurns } from "../../rules/turn-order.ts";
import { type Action, useArsAdapter, useRulesetText } from "../adapter.ts";
import { startSpacePick, updateInteractionState, useActionFields } from "../interaction-state.ts";
import { useDoorAction } from "../scene/doors.tsx";
import { type Actor, useCommand, useHelpableTests, useScene, withActor } from "../view-hooks.ts";
import { AttackDialog } from "./attack-dialog.tsx";
import { AttitudeButtons } from "./attitude-buttons.tsx";
import { SearchDialog, TestDialog } from "./test-dialogs.tsx";
import { TurnControls } from "./turn.tsx";
import { UsableItems } from "./usable-items.tsx";
import { UseDialog } from "./use-dialog.tsx";

type ActionName = "melee" | "ranged" | "move" | "use" | "test" | "search" | "help" | "contest" | "rest";

const FIGHT_ACTIONS = ["melee", "ranged", "move", "use"] as const;
const EXPLORATION_ACTIONS = ["test", "search", "move", "use"] as const;
/** With no grid and no rounds, a move has no mechanical effect, so rest replaces it. */
const GRIDLESS_ACTIONS = ["test", "search", "rest", "use"] as const;

const loadJointTests = () => import("./joint-test-dialogs.tsx");

/** Returns every action with its icon, labels and handler. */
function useActions(actor: Actor): Record<ActionName, Action> & Partial<Record<string, Action>> {
  const t = useTranslation();
  const formatText = useRulesetText();
  const adapter = useArsAdapter();
  const rulesetActions = adapter.useActions(actor);
  const door = useDoorAction(actor);
  const send = useCommand();
  const { grid, fight } = useScene();
  const { actionFields } = useActionFields(actor);
  const { who, waive } = actionFields;
  const createDialogOpener = (dialog: ReactNode) => () => void openDialog(dialog);
  const createAction = (name: ActionName, icon: LucideIcon, perform: () => unknown) => ({
    icon,
    perform,
    label: t(`ars.ui.${name}`),
    note: formatText(`ars.ui.${name}.note`, { step: adapter.ruleset.scale }),
  });
  return {
    melee: createAction("melee", Sword, createDialogOpener(<AttackDialog characterId={who} kind="melee" />)),
    ranged: createAction("ranged", BowArrow, createDialogOpener(<AttackDialog characterId={who} kind="ranged" />)),
    move: createAction("move", Footprints, () =>
      grid ? startSpacePick({ kind: "move" }) : send({ type: "move", ...actionFields }),
    ),
    use: createAction("use", Sparkles, createDialogOpener(<UseDialog characterId={who} />)),
    test: createAction("test", Dices, createDialogOpener(<TestDialog characterId={who} />)),
    search: createAction("search", Search, createDialogOpener(<SearchDialog characterId={who} />)),
    help: createAction("help", Handshake, () =>
      openLazyDialog(() => loadJointTests().then(({ HelpDialog }) => <HelpDialog characterId={who} />)),
    ),
    contest: createAction("contest", Scale, () =>
      openLazyDialog(() => loadJointTests().then(({ ContestDialog }) => <ContestDialog characterId={who} />)),
    ),
    ...(door && { door }),
    ...rulesetActions,
    rest: createAction("rest", Armchair, () =>
      fight
        ? send({ type: "rest", who, waive })
        : openLazyDialog(() => import("./rest-dialog.tsx").then(({ RestDialog }) => <RestDialog characterId={who} />)),
    ),
  };
}

/** Returns the refusals of the actions, by the keys of `useActions`. */
function useClosedActions(actor: Actor): Actor["offers"]["closed"] {
  const { closed } = useActionFields(actor);
  return { ...closed, door: closed.handle };
}

/** Renders a character's action pips, and its action buttons with their probabilities. */
export function ActionBar({ actor }: { actor: Actor }) {
  const t = useTranslation();
  const formatText = useRulesetText();
  const { grid, fight } = useScene();
  const closed = useClosedActions(actor);
  const actions = useActions(actor);
  const { prospects, movement } = actor.offers;
  const usualActions = fight ? FIGHT_ACTIONS : grid ? EXPLORATION_ACTIONS : GRIDLESS_ACTIONS;
  // A door to open takes the last button's position, so that the bar keeps its height.
  const lastAction =
    useDoorAction(actor)?.isClosing === false
      ? "door"
      : (Object.keys(actions).find((name) => actions[name]?.barNote) ?? "use");
  const visibleActions = usualActions.map((name) => (name === "use" ? lastAction : name));
  function getActionNote(name: string) {
    if (name === "melee" || name === "ranged" || name === "search")
      return t("app.chance", { chance: prospects[name].chance });
    return name === "move" && movement !== null
      ? formatText("ars.ui.spaces", { count: movement })
      : actions[name]?.barNote;
  }
  return (
    <>
      {fight && takesTurns(actor.token) && <TurnControls actor={actor} hold={actions.hold} />}
      <div className="action-bar">
        {visibleActions.map((name) => {
          const { icon, label, perform } = actions[name] as Action;
          return (
            <ActionButton
              key={name}
              control={name === "melee" || name === "ranged" ? `${name} attack` : name}
              icon={icon}
              label={label}
              note={closed[name] ? undefined : getActionNote(name)}
              disabledReason={closed[name]}
              onPress={perform}
            />
          );
        })}
        <ActionButton
          control="more"
          icon={Ellipsis}
          label={t("ars.ui.more")}
          onPress={() => void openDialog(<MoreActions characterId={actor.id} except={visibleActions} />)}
        />
      </div>
    </>
  );
}

function ActionButton({
  icon: Icon,
  label,
  note,
  control,
  ...pressProps
}: PressProps & { icon: LucideIcon; label: string; control: string; note?: string | undefined }) {
  return (
    <button type="button" className="button action" data-control={control} {...usePress(pressProps)}>
      <Icon aria-hidden />
      <span>{label}</span> {note && <small>{note}</small>}
    </button>
  );
}

const MoreActions = withActor<{ except: readonly string[] }>(({ actor, except }) => {
  const t = useTranslation();
  const close = useCloseDialog();
  const replaceDialog = useReplaceDialog();
  const { isMagister } = useTableSession();
  const { actionFields } = useActionFields(actor);
  const closedOffers = useClosedActions(actor);
  const canHelp = useHelpableTests(actor.token).length > 0 || actionFields.waive;
  const closed: typeof closedOffers = {
    help: canHelp ? undefined : { key: "ars.refusal.nothingToHelp" },
    ...closedOffers,
  };
  const actions = Object.entries(useActions(actor)) as [string, Action][];
  return (
    <Dialog title={t("ars.ui.more.title")} aside={<RuleLink heading="Rounds" />}>
      {!except.includes("test") && (
        <div className="stack gap-small">
          <p className="text-muted">{t("ars.ui.test.note")}</p>
          <AttitudeButtons actor={actor} disabledReason={closed.test} onOpen={(dialog) => replaceDialog(dialog)()} />
        </div>
      )}
      <div className="stack gap-small">
        {!except.includes("use") && <UsableItems actor={actor} />}
        {actions
          .filter(([name]) => name !== "test" && name !== "use" && !except.includes(name))
          .map(([name, { icon: Icon, label, note, perform }]) => (
            <RowButton
              key={name}
              before={<Icon aria-hidden />}
              title={label}
              note={closed[name] ? t.tell(closed[name]) : note}
              disabledReason={closed[name]}
              onPress={() => {
                close();
                perform();
              }}
            />
          ))}
      </div>
      {isMagister && (
        <Toggle
          label={t("ars.ui.waive")}
          note={t("ars.ui.waive.note")}
          value={actionFields.waive ?? false}
          onChange={(waive) => updateInteractionState({ waive })}
        />
      )}
    </Dialog>
  );
});
