import {
  BrickWall,
  DoorClosed,
  Eraser,
  Flag,
  Grid2x2,
  type LucideIcon,
  MousePointer2,
  Palette,
  Pencil,
  Route,
  Sofa,
  Square,
  VenetianMask,
  Zap,
} from "lucide-react";
import { PROP_KINDS } from "../../../../../../../map/grid.ts";
import { Button } from "../../../../../../../web/components/button.tsx";
import { openDialog } from "../../../../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Select, Toggle } from "../../../../../../../web/components/forms/fields.tsx";
import { GameIcon } from "../../../../../../../web/components/game-icon.tsx";
import { toNpcGroup, useLibraryNpcs } from "../../../../../../../web/features/cast/npc-library.ts";
import { useTranslation } from "../../../../../../../web/i18n/use-translation.ts";
import type { CharacterDesign } from "../../../../rules/state.ts";
import { useArsAdapter } from "../../../adapter.ts";
import { getAverageAttitudes } from "../../../average-attitudes.ts";
import type { ToolName, ToolOptions } from "../operations/tools.ts";
import { TrapDialog } from "../trap-dialog.tsx";

export type ToolButton = [tool: ToolName, icon: LucideIcon, key: string];

/** The icon and the shortcut key of each tool, in display order. */
export const TOOL_BUTTONS: ToolButton[] = [
  ["room", Square, "R"],
  ["corridor", Route, "C"],
  ["door", DoorClosed, "D"],
  ["wall", BrickWall, "W"],
  ["window", Grid2x2, "I"],
  ["erase", Eraser, "E"],
  ["prop", Sofa, "P"],
  ["trap", Zap, "T"],
  ["npc", VenetianMask, "N"],
  ["start", Flag, "S"],
  ["select", MousePointer2, "V"],
];

/** A longer list of NPCs is a drop-down. */
const MAX_NPC_SEGMENTS = 12;

/** Returns the NPCs that the NPC tool offers: those of the library or, if it is empty, an average stranger. */
function useNpcChoices(): ToolOptions["npc"][] {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  const entries = useLibraryNpcs<CharacterDesign>();
  return entries.length > 0
    ? entries.map(toNpcGroup)
    : [{ character: { name: t("cast.stranger"), ...getAverageAttitudes(ruleset) } }];
}

export function useDefaultOptions(): ToolOptions {
  const t = useTranslation();
  const { scale } = useArsAdapter().ruleset;
  return {
    propKind: PROP_KINDS[0],
    trap: { name: t("mapEditor.trap.default"), trap: { damage: 2 * scale } },
    npc: useNpcChoices()[0] as ToolOptions["npc"],
    snapsToCorners: true,
  };
}

interface OptionsProps {
  options: ToolOptions;
  onChange(options: ToolOptions): void;
}

interface ToolPanelProps extends OptionsProps {
  buttons: ToolButton[];
  tool: ToolName;
  onSelectTool(tool: ToolName): void;
  onOpenSettings(): void;
}

export function ToolPanel({ buttons, tool, onSelectTool, onOpenSettings, ...optionsProps }: ToolPanelProps) {
  const t = useTranslation();
  const Options = OPTIONS_BY_TOOL[tool];
  return (
    <div className="editor-panel">
      <fieldset className="editor-tools" aria-label={t("mapEditor.tools")}>
        {buttons.map(([name, icon, key]) => (
          <Button key={name} variant="quiet" icon={icon} pressed={name === tool} onPress={() => onSelectTool(name)}>
            {t(`mapEditor.tool.${name}`)}
            <kbd aria-hidden>{key}</kbd>
          </Button>
        ))}
        <Button variant="quiet" icon={Palette} onPress={onOpenSettings}>
          {t("mapEditor.settings")}
        </Button>
      </fieldset>
      <div className="editor-options">{Options && <Options {...optionsProps} />}</div>
      <p id="map-editor-keys" className="editor-keys text-muted">
        {t("mapEditor.keys")}
      </p>
    </div>
  );
}

function SnapOptions({ options, onChange }: OptionsProps) {
  const t = useTranslation();
  return (
    <Toggle
      label={t("mapEditor.snap")}
      value={options.snapsToCorners}
      onChange={(snapsToCorners) => onChange({ ...options, snapsToCorners })}
    />
  );
}

function PropOptions({ options, onChange }: OptionsProps) {
  const t = useTranslation();
  const choices = PROP_KINDS.map((kind) => ({
    value: kind,
    label: (
      <>
        <GameIcon name={kind} className="prop-icon" />
        <span className="prop-name">{t("mapEditor.prop", { kind })}</span>
      </>
    ),
  }));
  return (
    <SegmentedControl
      label={t("mapEditor.tool.prop")}
      isLabelHidden
      value={options.propKind}
      options={choices}
      onChange={(propKind) => onChange({ ...options, propKind })}
    />
  );
}

function TrapOptions({ options, onChange }: OptionsProps) {
  const t = useTranslation();
  const { name = "", trap } = options.trap;
  function saveTrap(editedTrap: ToolOptions["trap"]) {
    onChange({ ...options, trap: editedTrap });
    return true;
  }
  return (
    <Button icon={Pencil} onPress={() => void openDialog(<TrapDialog thing={options.trap} onDone={saveTrap} />)}>
      <span className="truncate">{t("mapEditor.trap.summary", { name, damage: trap?.damage ?? 0 })}</span>
    </Button>
  );
}

function NpcOptions({ options, onChange }: OptionsProps) {
  const t = useTranslation();
  const choices = useNpcChoices();
  const selectedJson = JSON.stringify(options.npc);
  const fieldProps = {
    label: t("mapEditor.tool.npc"),
    value: `${choices.findIndex((choice) => JSON.stringify(choice) === selectedJson)}`,
    options: choices.map(({ character }, index) => ({ value: `${index}`, label: character.name })),
    onChange: (index: string) => onChange({ ...options, npc: choices[Number(index)] ?? options.npc }),
  };
  return choices.length > MAX_NPC_SEGMENTS ? (
    <Select {...fieldProps} />
  ) : (
    <SegmentedControl isLabelHidden {...fieldProps} />
  );
}

const OPTIONS_BY_TOOL: Partial<Record<ToolName, typeof SnapOptions>> = {
  wall: SnapOptions,
  window: SnapOptions,
  door: SnapOptions,
  prop: PropOptions,
  trap: TrapOptions,
  npc: NpcOptions,
};
