import { createNameAllocator } from "../../engine/characters/naming.ts";
import { createMessage } from "../../i18n/message.ts";
import { foldCase } from "../../util/text.ts";
import type { ListLine } from "../list/structure.ts";
import type { Child } from "./child.ts";

/** Numbers the second child of one name, and makes an issue of a child who is in `listedNames` already. */
export function resolveNamesakes(lines: readonly ListLine<Child>[], listedNames: readonly string[]): ListLine<Child>[] {
  const foldedListedNames = new Set(listedNames.map(foldCase));
  const allocateName = createNameAllocator();
  return lines.map((line) => {
    if (line.kind !== "entry") return line;
    const name = allocateName(line.entry.name);
    if (foldedListedNames.has(foldCase(name)))
      return { ...line, kind: "issue", issue: createMessage("classList.repeated", { name }) };
    if (name === line.entry.name) return line;
    return { ...line, entry: { ...line.entry, name }, notice: createMessage("classList.namesake", { name }) };
  });
}

/** Returns each child's first name, with the surname's initial or else the whole name where that is ambiguous. */
export function listShortNames(children: readonly Child[]): string[] {
  // The initial has no full stop, since a name often ends a sentence of the log.
  const withInitial = ({ name, firstName }: Child) => {
    const [initial] = name.slice(firstName.length).trim();
    return initial && /\p{L}/u.test(initial) ? `${firstName} ${initial}` : name;
  };
  const byFirstName = Map.groupBy(children, ({ firstName }) => foldCase(firstName));
  const byInitial = Map.groupBy(children, (child) => foldCase(withInitial(child)));
  return children.map((child) => {
    if (byFirstName.get(foldCase(child.firstName))?.length === 1) return child.firstName;
    return byInitial.get(foldCase(withInitial(child)))?.length === 1 ? withInitial(child) : child.name;
  });
}

/** Splits `members` in order into `teamCount` teams, whose sizes differ by at most one. No team is empty. */
export function splitIntoTeams<Member>(members: readonly Member[], teamCount: number): Member[][] {
  const count = Math.min(teamCount, members.length);
  const getStart = (index: number) => Math.ceil((index * members.length) / count);
  return Array.from({ length: count }, (_, index) => members.slice(getStart(index), getStart(index + 1)));
}

/** Returns the teams that the list itself names, in order of appearance. Children in no group form one more. */
export const splitByGroup = <Member extends Child>(children: readonly Member[]): Member[][] => [
  ...Map.groupBy(children, ({ group = "" }) => foldCase(group)).values(),
];
