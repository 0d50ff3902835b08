import { dequal } from "dequal/lite";
import { isAllocatedFrom } from "../documents/copy-name.ts";
import type { Difference } from "./merge-report.ts";
import type { PackEntry } from "./references.ts";

/** Any other field counts as "rules". */
const FIELDS_BY_DIFFERENCE: Partial<Record<Difference, string[]>> = {
  text: ["text", "description", "notes", "background", "secretAim", "rows"],
  looks: ["icon", "portrait", "picture", "pictures"],
  visibility: ["forSale", "isPublic"],
  links: ["clues", "rollTables", "adventure"],
  map: ["grid"],
  reward: ["reward"],
};

const DIFFERENCE_BY_FIELD = new Map(
  Object.entries(FIELDS_BY_DIFFERENCE).flatMap(([difference, fields]) =>
    fields.map((field) => [field, difference as Difference]),
  ),
);

const isBlank = (value: unknown) => value === false || value === "" || (Array.isArray(value) && value.length === 0);

/** Returns the fields of `entry` and of its design. A blank field of the entry is equivalent to an absent one. */
function collectFields(entry: PackEntry): Map<string, unknown> {
  const { id: _id, design, scene, ...fields } = entry as PackEntry & { design?: object; scene?: object };
  const allFields = new Map([
    ...Object.entries(design ?? scene ?? {}),
    ...Object.entries(fields).filter(([, value]) => !isBlank(value)),
  ]);
  allFields.delete("name");
  // An export derives it from the house rules.
  allFields.delete("waive");
  return allFields;
}

/** Lists the aspects in which two entries differ. Ids are ignored, as is a number that a merge appended to `own`'s name. */
export function listDifferences(own: PackEntry, incoming: PackEntry): Difference[] {
  const [ownFields, incomingFields] = [collectFields(own), collectFields(incoming)];
  const differences = new Set<Difference>(isAllocatedFrom(own.name, incoming.name) ? [] : ["name"]);
  for (const field of new Set([...ownFields.keys(), ...incomingFields.keys()]))
    if (!dequal(ownFields.get(field), incomingFields.get(field)))
      differences.add(DIFFERENCE_BY_FIELD.get(field) ?? "rules");
  return [...differences];
}

/** Returns a text that is the same for entries that differ only in their ids and links. */
export function getContentKey(entry: PackEntry): string {
  const fields = [...collectFields(entry)].filter(([field]) => DIFFERENCE_BY_FIELD.get(field) !== "links");
  return JSON.stringify([entry.name, fields.sort(([left], [right]) => (left < right ? -1 : 1))]);
}
