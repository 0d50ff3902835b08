import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { formatExcerpt } from "../../engine/validation/issues.ts";
import { collapseWhitespace } from "../../util/text.ts";
import { stripMarkup } from "../list/plain-line.ts";
import type { ClassColumn } from "./header.ts";

export interface Child {
  /** The first name, and then the surname if there is one. */
  name: string;
  firstName: string;
  /** The team that the list puts the child in. */
  group?: string;
}

const NUMBERING_PATTERN = /^[#(]?\d{1,3}(?:\s*[.):°–-]+\s*|\s+)(?=\D)/;
/** The surname is one word, after any particles. In "Anna R." and "Anna 2", no first name follows it. */
const SURNAME_FIRST_PATTERN =
  /^((?:(?:d[aei]|d[ae]l|d[ae]ll[aeo]|de[inr]|degli|l[aeio]|v[ao]n|[ae]l) )*\S+) (\p{L}[^.].*)$/iu;
/** A register's "DE LUCA Anna". Two capitals alone are more probably initials, as in "JJ Smith". */
const CAPITAL_SURNAME_PATTERN = /^(\p{Lu}[\p{Lu}\p{M}'’ -]{2,}) (\p{Lu}\p{M}*\p{Ll}.*)$/u;
const ADDRESS_PATTERN = /[<(]?[^\s<(@]{1,64}@[^\s>)]+[>)]?/g;

export const stripNumbering = (text: string) => text.trim().replace(NUMBERING_PATTERN, "");

/** Removes numbering, markup, an email address and a list's punctuation. */
export const cleanName = (text: string) =>
  collapseWhitespace(stripMarkup(stripNumbering(text.replace(ADDRESS_PATTERN, ""))))
    .replace(/[\s,;–-]+$/, "")
    .replace(/(?<=\p{L}{3})\.$/u, "");

/** Converts a register's "D'ANGELO" to "D'Angelo". Text with a lower-case letter is unchanged. */
const convertCapitals = (text: string) =>
  /\p{Ll}/u.test(text) ? text : text.replace(/(?<=[\p{L}\p{M}])\p{Lu}/gu, (letter) => letter.toLowerCase());

function createChild(listedFirstName: string, otherNames: string): Child {
  // A lone word of two capitals is more probably initials, such as "JJ".
  const firstName = !otherNames && listedFirstName.length <= 2 ? listedFirstName : convertCapitals(listedFirstName);
  const name = collapseWhitespace(`${firstName} ${convertCapitals(otherNames)}`);
  if (!/\p{L}/u.test(name) || /\d\d|[=@|]/.test(name)) refuse("classList.notName", { found: formatExcerpt(name) });
  // Leaves room for the number that a second child of that name gets.
  if (name.length > LIMITS.nameLength - 4) refuse("classList.longName", { limit: LIMITS.nameLength - 4 });
  return { name, firstName: firstName || name };
}

/** Reads one name. "Rossi, Anna" and "ROSSI Anna" have their surname first whatever `isSurnameFirst` says. */
export function parseChild(text: string, isSurnameFirst: boolean): Child {
  const name = cleanName(text);
  const [surname = "", ...givenNames] = name.split(",").map((part) => part.trim());
  if (givenNames.length > 0) return createChild(givenNames.join(" "), surname);
  const [, leadingSurname = "", otherWords] =
    CAPITAL_SURNAME_PATTERN.exec(name) || (isSurnameFirst && SURNAME_FIRST_PATTERN.exec(name)) || [];
  if (otherWords) return createChild(otherWords, leadingSurname);
  const [firstName = "", ...otherNames] = name.split(" ");
  return createChild(firstName, otherNames.join(" "));
}

/** Reads a row of a table. Two untitled columns of names are a first name and a surname, in the order of `isSurnameFirst`. */
export function parseChildRow(
  cells: readonly string[],
  columns: readonly ClassColumn[],
  isSurnameFirst: boolean,
): Child {
  const listCells = (column: ClassColumn) =>
    cells.flatMap((cell, index) => (columns[index] === column && cleanName(cell)) || []);
  const [[firstName = ""], [surname = ""], [reversedName], fullNames] = [
    listCells("name"),
    listCells("surname"),
    listCells("reversedName"),
    listCells("fullName"),
  ];
  const isReversed = isSurnameFirst || CAPITAL_SURNAME_PATTERN.test(fullNames.join(" "));
  const [left, right] = isReversed ? fullNames.toReversed() : fullNames;
  const group = cleanName(cells[columns.indexOf("group")] ?? "");
  if (!firstName && !surname && !reversedName && !left) refuse("classList.noName");
  let child: Child;
  if (surname) child = createChild(firstName || (left ?? ""), surname);
  else if (reversedName) child = parseChild(reversedName, true);
  else child = left && right ? createChild(left, right) : parseChild(left ?? firstName, isSurnameFirst);
  return group ? { ...child, group } : child;
}
