import "./classroom.css";
import { useCallback } from "react";
import { listSeats } from "../../../engine/characters/players.ts";
import { sortPresetsForClass } from "../../../engine/classroom/presets.ts";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { Child } from "../../../formats/class-list/child.ts";
import { readClassList } from "../../../formats/class-list/read-class-list.ts";
import { resolveNamesakes, splitByGroup } from "../../../formats/class-list/teams.ts";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { EmptyState } from "../../components/layout.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { PasteDialog } from "../binder/paste/paste-dialog.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { usePlayers, useViewFragments } from "../table/session-context.ts";
import { type ClassChoices, ClassOptions } from "./class-options.tsx";
import { type PlanOptions, planHeroes } from "./class-plan.ts";
import { ClassPreview } from "./class-preview.tsx";

const DEFAULT_TEAM_SIZE = 4;
const DEFAULT_CHOICES: ClassChoices = { isRenamed: true, isSurnameFirst: false };

/** A list that names at least two teams is grouped by them, until the Magister chooses otherwise. */
function resolveOptions(choices: ClassChoices, children: readonly Child[]): PlanOptions & { hasGroups: boolean } {
  const groupCount = splitByGroup(children).length;
  const hasGroups = groupCount > 1 && groupCount < children.length;
  const { grouping = "listed", isRenamed, teamSize = DEFAULT_TEAM_SIZE } = choices;
  const { teamCount = Math.ceil(children.length / teamSize) } = choices;
  return { grouping: grouping === "listed" && !hasGroups ? "single" : grouping, teamCount, isRenamed, hasGroups };
}

export function ClassListDialog() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const [choices, setChoices] = useDraft("class-list/choices", DEFAULT_CHOICES);
  const readLines = useCallback(
    (text: string) => readClassList(text, choices.isSurnameFirst),
    [choices.isSurnameFirst],
  );
  const heroes = useViewFragments("token").filter(({ npc }) => !npc);
  const presets = sortPresetsForClass(useViewFragments("libraryHero"), heroes);
  const busySeats = new Set(heroes.flatMap((hero) => (hero.fallen ? [] : listSeats(hero))));
  const { idle: idlePlayers = [], busy: busyPlayers = [] } = Object.groupBy(usePlayers(), ({ seat }) =>
    busySeats.has(seat) ? "busy" : "idle",
  );
  const heroIds = new Set(heroes.map(({ id }) => id));
  const listedNames = useViewFragments("classList")
    .flatMap(({ teams }) => teams.flatMap(({ heroId, children }) => (heroIds.has(heroId) ? children : [])))
    .concat(busyPlayers.map(({ name }) => name));

  if (presets.length === 0)
    return (
      <Dialog title={t("classList.title")}>
        <EmptyState text={t("classList.noPresets")} />
      </Dialog>
    );

  const createPlan = (children: Child[]) =>
    planHeroes(children, resolveOptions(choices, children), {
      presets,
      heroNames: heroes.map(({ name }) => name),
      idlePlayers,
      formatTeamName: (number) => t("classList.team", { number }),
    });
  function addHeroes(listedChildren: Child[], draftKeys: string[]) {
    const plannedHeroes = createPlan(listedChildren).map(({ preset, customName, children, seats }) => ({
      name: customName,
      preset: preset.id,
      children,
      seats,
    }));
    return send({ type: "addClassList", heroes: plannedHeroes }, { draftKeys });
  }
  return (
    <PasteDialog
      kind="class"
      title={t("classList.title")}
      intro={t("classList.help")}
      example={t("classList.example")}
      readLines={readLines}
      reviseLines={(lines) => resolveNamesakes(lines, listedNames)}
      formatAction={(children) => t("classList.add", { count: createPlan(children).length })}
      renderEntries={(children) => <ClassPreview heroes={createPlan(children)} />}
      onAdd={addHeroes}
      renderOptions={(lines) => {
        const children = lines.flatMap((line) => (line.kind === "entry" ? line.entry : []));
        return (
          children.length > 0 && (
            <ClassOptions
              {...resolveOptions(choices, children)}
              childCount={children.length}
              hasSurnames={children.some(({ name }) => /\s\p{L}/u.test(name))}
              choices={choices}
              onChange={setChoices}
            />
          )
        );
      }}
    />
  );
}
