import { hashJson } from "../../util/hash-json.ts";
import { foldCase } from "../../util/text.ts";

const MAX_SLUG_LENGTH = 44;

/** Returns the id of an entry that states none: "The Gate" gives "the-gate". A name in another script gets a hash. */
export function deriveEntryId(name: string): string {
  const text = foldCase(name)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");
  const slug = (text.match(/[a-z\d]+/g) ?? []).join("-");
  const isLossless = slug.length > 0 && slug.length <= MAX_SLUG_LENGTH && !/(?![a-z\d])[\p{L}\p{N}]/u.test(text);
  return isLossless ? slug : `${slug.slice(0, MAX_SLUG_LENGTH)}_${hashJson(foldCase(name))}`;
}
