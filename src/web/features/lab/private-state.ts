// A lab state that comes from a table or a file may hold the Magister's secrets. It is kept in `sessionStorage` instead
// of the URL, so that a reload restores it, and neither a copied address nor the browser's history has it.

/** The URL fragment of a tab whose state is private. */
export const PRIVATE_HASH = "#private";

/** The fallback if storage is blocked or full. */
const valuesByKey = new Map<string, unknown>();

const getStorageKey = (key: string) => `magister/lab/${key}`;

export function readPrivateValue(key: string): unknown {
  try {
    return valuesByKey.get(key) ?? JSON.parse(sessionStorage.getItem(getStorageKey(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** An undefined `value` removes the key. */
export function writePrivateValue(key: string, value: unknown): void {
  valuesByKey.set(key, value);
  try {
    sessionStorage.removeItem(getStorageKey(key));
    if (value !== undefined) sessionStorage.setItem(getStorageKey(key), JSON.stringify(value));
  } catch {
    // `valuesByKey` serves until the page is reloaded.
  }
}
