import { foldCase } from "../../util/text.ts";
import { LIMITS } from "../limits.ts";
import { getById, isSameName } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import type { CastEvent } from "./events.ts";
import type { CastMember } from "./member.ts";

const formatNumberedName = (name: string, number: number) => `${name.slice(0, LIMITS.nameLength - 4)} ${number}`;

/**
 * Returns a function that returns `name`, with a number appended if it is in `usedNames` or was returned before:
 * "Rogar 2" for a second Rogar. This keeps the log unambiguous.
 */
export function createNameAllocator(usedNames: readonly string[] = []): (name: string) => string {
  const foldedNames = new Set(usedNames.map(foldCase));
  const lastNumbers = new Map<string, number>();
  return (name) => {
    let [uniqueName, number] = [name, lastNumbers.get(name) ?? 1];
    while (foldedNames.has(foldCase(uniqueName))) uniqueName = formatNumberedName(name, ++number);
    foldedNames.add(foldCase(uniqueName));
    lastNumbers.set(name, number);
    return uniqueName;
  };
}

export const createUniqueName = (name: string, usedNames: readonly string[]) => createNameAllocator(usedNames)(name);

/**
 * Throws a refusal if renaming the hero `member` to `name` would give two heroes one name. A fallen hero counts, since
 * the Magister can bring it back.
 */
export function assertUniqueHeroName(cast: readonly CastMember[], member: CastMember, name: string): void {
  if (!member.npc && cast.some((other) => !other.npc && other.id !== member.id && isSameName(other.name, name)))
    refuse("cast.nameTaken", { name });
}

function allocateNumberedName(baseName: string, usedNames: Set<string>): string {
  let number = 1;
  while (usedNames.has(formatNumberedName(baseName, number))) number++;
  usedNames.add(formatNumberedName(baseName, number));
  return formatNumberedName(baseName, number);
}

/**
 * Names new NPCs: "Guard" for a single one, and otherwise "Guard 1", "Guard 2". A gap in the numbering would leak a
 * hidden NPC, so visible NPCs take the lowest numbers, and the returned events rename any hidden NPC that collides.
 */
function allocateNpcNames<Member extends CastMember>(
  baseName: string,
  count: number,
  hidden: boolean,
  cast: readonly Member[],
  isNameKnown: (member: Member) => boolean,
) {
  const usedNames = new Set(cast.filter((member) => hidden || isNameKnown(member)).map(({ name }) => name));
  const isOnlyOne = count === 1 && !usedNames.has(baseName) && !usedNames.has(formatNumberedName(baseName, 1));
  const names = isOnlyOne ? [baseName] : Array.from({ length: count }, () => allocateNumberedName(baseName, usedNames));

  const allNames = new Set([...names, ...cast.map(({ name }) => name)]);
  const renameEvents = cast
    .filter((member) => !isNameKnown(member) && names.includes(member.name))
    .map(
      ({ id }) =>
        ({ type: "characterRenamed", who: id, name: allocateNumberedName(baseName, allNames) }) satisfies CastEvent,
    );
  return { names, renamings: renameEvents };
}

export const isNamedAfter = (name: string, baseName: string) =>
  name === baseName ||
  (name[0] === baseName[0] && name === formatNumberedName(baseName, Number(name.slice(name.lastIndexOf(" ") + 1))));

/**
 * Returns the events that number the `discovered` NPCs as if they had just been added in plain sight, so that "Guard 7"
 * does not tell of six others. Those that the Magister renamed keep their names.
 */
export function renameOnDiscovery<Member extends CastMember & { groupName?: string }>(
  discovered: readonly Member[],
  cast: readonly Member[],
  isNameKnown: (member: Member) => boolean,
): Extract<CastEvent, { type: "characterRenamed" }>[] {
  const numbered = discovered.filter(({ name, groupName }) => groupName && isNamedAfter(name, groupName));
  return [...Map.groupBy(numbered, ({ groupName }) => groupName as string)].flatMap(([groupName, members]) => {
    const others = cast.filter((member) => !members.includes(member));
    const { names, renamings } = allocateNpcNames(groupName, members.length, false, others, isNameKnown);
    return [
      ...renamings,
      ...members.flatMap(({ id, name }, index) =>
        name === names[index] ? [] : { type: "characterRenamed" as const, who: id, name: names[index] as string },
      ),
    ];
  });
}

interface NpcHandlerContext<Character extends CastMember> {
  assertCapacity(npc: boolean, count: number, cast: readonly CastMember[]): void;
  emit(event: Extract<CastEvent<Character>, { type: "characterAdded" | "characterRenamed" }>): void;
}

interface NpcGroup extends Pick<CastMember, "portrait" | "icon" | "reward"> {
  character: { name: string };
  count?: number;
  hidden?: boolean;
}

/**
 * Emits the events that add a group of NPCs, each built by `createCharacter`. `cast` lists every character that will
 * share their scene, and the new NPCs are appended to it.
 */
export function addNpcGroup<Character extends CastMember>(
  context: NpcHandlerContext<NoInfer<Character>>,
  { character, count = 1, hidden = true, portrait, icon, reward }: NpcGroup,
  cast: Character[],
  createCharacter: (role: Pick<CastMember, "name" | "npc" | "hidden">) => Character,
  isNameKnown: (member: Character) => boolean = (member) => !member.hidden,
): void {
  context.assertCapacity(true, count, cast);
  const { names, renamings: renameEvents } = allocateNpcNames(character.name, count, hidden, cast, isNameKnown);
  for (const renameEvent of renameEvents) {
    const member = getById(cast, renameEvent.who);
    cast[cast.indexOf(member)] = { ...member, name: renameEvent.name };
    context.emit(renameEvent);
  }
  for (const name of names) {
    const npc = createCharacter({ name, npc: true, hidden });
    if (portrait) npc.portrait = portrait;
    if (icon) npc.icon = icon;
    if (reward && Object.keys(reward).length > 0) npc.reward = reward;
    cast.push(npc);
    context.emit({ type: "characterAdded", character: npc });
  }
}
