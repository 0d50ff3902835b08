import type { SeatId } from "../../../engine/audience.ts";
import { createNameAllocator } from "../../../engine/characters/naming.ts";
import type { LibraryHero } from "../../../engine/documents/documents.ts";
import type { Child } from "../../../formats/class-list/child.ts";
import { listShortNames, splitByGroup, splitIntoTeams } from "../../../formats/class-list/teams.ts";
import { foldCase } from "../../../util/text.ts";

export type Grouping = "single" | "teams" | "listed";

export interface PlanOptions {
  grouping: Grouping;
  teamCount: number;
  /** Whether a hero takes the name of its child, or of the list's team. */
  isRenamed: boolean;
}

interface PlanTable {
  /** In the order in which they are taken. It must not be empty. */
  presets: readonly LibraryHero[];
  heroNames: readonly string[];
  /** The players who have no hero. */
  idlePlayers: readonly { seat: SeatId; name: string }[];
  /** Names a team that the list only numbers. */
  formatTeamName(number: string): string;
}

export interface PlannedHero {
  preset: LibraryHero;
  /** Undefined if the hero keeps the name of `preset`. */
  customName: string | undefined;
  /** The name that the hero is expected to get. */
  displayName: string;
  children: string[];
  seats: SeatId[];
}

/** Plans the heroes of `children`. One who has joined under the whole name or the short one keeps that seat and name. */
export function planHeroes(children: readonly Child[], options: PlanOptions, table: PlanTable): PlannedHero[] {
  const { grouping, teamCount, isRenamed } = options;
  const shortNames = listShortNames(children);
  const playersByName = new Map(table.idlePlayers.map((player) => [foldCase(player.name), player]));
  const members = children.map((child, index) => {
    const shortName = shortNames[index] as string;
    const player = playersByName.get(foldCase(child.name)) ?? playersByName.get(foldCase(shortName));
    return { ...child, shortName, player };
  });
  const teams =
    grouping === "listed"
      ? splitByGroup(members)
      : splitIntoTeams(members, grouping === "teams" ? teamCount : Infinity);
  const allocateName = createNameAllocator(table.heroNames);
  return teams.map((team, index) => {
    const preset = table.presets[index % table.presets.length] as LibraryHero;
    const { shortName, group } = team[0] as (typeof members)[number];
    const groupName = group && /^\w\d?$/.test(group) ? table.formatTeamName(group) : group;
    const customName = isRenamed ? { single: shortName, listed: groupName, teams: undefined }[grouping] : undefined;
    return {
      preset,
      customName,
      displayName: allocateName(customName ?? preset.name),
      children: team.map(({ name, player }) => player?.name ?? name),
      seats: team.flatMap(({ player }) => player?.seat ?? []),
    };
  });
}
