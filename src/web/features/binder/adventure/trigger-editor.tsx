import { isStateTrigger, type Trigger } from "../../../../engine/adventure/design.ts";
import { formatColumnName } from "../../../../map/grid.ts";
import { Select, Stepper, Toggle } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { ConditionCard, ConditionField, EMPTY_CONDITION } from "./condition-field.tsx";
import { useEditorScope } from "./editor-scope.ts";
import { EffectList } from "./effect-list.tsx";
import { EntryDialog, type EntryEditorProps } from "./entry-dialog.tsx";
import { NamePicker } from "./pickers.tsx";
import { describeCause, describeResponse, type SentenceContext } from "./sentences.ts";

/** The initial fields of each kind in the form. */
const CAUSES = {
  enter: { on: "enter" },
  victory: { on: "victory" },
  defeat: { on: "defeat" },
  fall: { on: "defeat", who: "" },
  condition: { on: "condition" },
  area: { on: "enter", at: { x: 0, y: 0 } },
  open: { on: "open", door: "" },
  find: { on: "find", thing: "" },
} satisfies Record<string, Trigger>;

type Cause = keyof typeof CAUSES;
type Area = NonNullable<Trigger["at"]>;

const EXPLORATION_CAUSES: readonly Cause[] = ["area", "open", "find"];
const NAME_FIELDS = [
  ["who", "npcs"],
  ["door", "doors"],
  ["thing", "things"],
] as const;
/** The number of columns and rows on offer in a scene that has no grid yet. */
const DEFAULT_GRID_SIZE = 26;

const getCause = ({ on, at, who }: Trigger): Cause => (at ? "area" : who === undefined ? on : "fall");

function selectCause({ when, effects }: Trigger, cause: Cause): Trigger {
  const clearedFields = { at: undefined, door: undefined, thing: undefined, who: undefined, once: undefined };
  return {
    ...clearedFields,
    ...CAUSES[cause],
    when: when ?? (cause === "condition" ? EMPTY_CONDITION : when),
    effects,
  };
}

const describeTrigger = (context: SentenceContext, trigger: Trigger) =>
  `${describeCause(context, trigger)} → ${describeResponse(context, trigger)}`;

function AreaFields({ value: area, onChange }: { value: Area; onChange(area: Area): void }) {
  const t = useTranslation();
  const { grid } = useEditorScope().scene as { grid?: { width: number; height: number } | null };
  const axes = [
    ["x", "width", formatColumnName],
    ["y", "height", (index: number) => String(index + 1)],
  ] as const;
  return axes.map(([axis, extent, formatIndex]) => {
    const length = Math.max(grid?.[extent] ?? DEFAULT_GRID_SIZE, area[axis] + (area[extent] ?? 1));
    return (
      <div key={axis} className="adventure-fields">
        <Select
          label={t(`authoring.area.${axis}`)}
          value={String(area[axis])}
          options={Array.from({ length }, (_, index) => ({ value: String(index), label: formatIndex(index) }))}
          onChange={(index) => onChange({ ...area, [axis]: Number(index) })}
        />
        <Stepper
          label={t(`authoring.area.${extent}`)}
          min={1}
          max={length - area[axis]}
          value={area[extent] ?? 1}
          onChange={(size) => onChange({ ...area, [extent]: size })}
        />
      </div>
    );
  });
}

export function TriggerEditor(props: EntryEditorProps<Trigger>) {
  const t = useTranslation();
  const hasMaps = props.scope.game.tabletop?.adventure?.exploration !== undefined;
  const options = (Object.keys(CAUSES) as Cause[])
    .filter((cause) => hasMaps || !EXPLORATION_CAUSES.includes(cause))
    .map((cause) => ({ value: cause, label: t(`authoring.cause.${cause}`) }));
  return (
    <EntryDialog<Trigger> {...props} listName="triggers" emptyEntry={CAUSES.enter} describeEntry={describeTrigger}>
      {(trigger, updateTrigger) => (
        <>
          <div className="adventure-fields">
            <Select
              label={t("authoring.cause")}
              value={getCause(trigger)}
              options={options}
              onChange={(cause) => updateTrigger(selectCause(trigger, cause as Cause))}
            />
            {NAME_FIELDS.map(
              ([key, kind]) =>
                trigger[key] !== undefined && (
                  <NamePicker
                    key={key}
                    label={t(`authoring.${key}`)}
                    kind={kind}
                    value={trigger[key]}
                    onChange={(name) => updateTrigger({ [key]: name })}
                  />
                ),
            )}
          </div>
          {trigger.at && <AreaFields value={trigger.at} onChange={(at) => updateTrigger({ at })} />}
          {trigger.on === "condition" && trigger.when ? (
            <ConditionCard
              label={t("authoring.condition")}
              value={trigger.when}
              onChange={(when) => updateTrigger({ when })}
            />
          ) : (
            <ConditionField value={trigger.when} onChange={(when) => updateTrigger({ when })} />
          )}
          <Toggle
            label={t("authoring.triggers.once")}
            value={trigger.once ?? isStateTrigger(trigger)}
            onChange={(once) => updateTrigger({ once: once === isStateTrigger(trigger) ? undefined : once })}
          />
          <EffectList
            label={t("authoring.list.effects")}
            value={trigger.effects}
            onChange={(effects) => updateTrigger({ effects })}
          />
        </>
      )}
    </EntryDialog>
  );
}
