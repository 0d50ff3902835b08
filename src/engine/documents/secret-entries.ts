// A design's list may have entries with `secret: true`, such as powers. A ready-made hero's design is public, so those
// entries are published with a placeholder for their names. Their other fields stay, since the builder needs their cost.

const MASKED_NAME = "???";

interface SecretEntry {
  name: string;
  secret: true;
}

const isSecretEntry = (entry: unknown): entry is SecretEntry => (entry as Partial<SecretEntry> | null)?.secret === true;

const listSecretEntries = (design: object) => Object.values(design).flat().filter(isSecretEntry);

export const hasSecretEntries = (design: object) => listSecretEntries(design).length > 0;

function mapSecretNames<Design extends object>(design: Design, mapName: (name: string) => string): Design {
  const mapEntry = (entry: unknown) => (isSecretEntry(entry) ? { ...entry, name: mapName(entry.name) } : entry);
  return Object.fromEntries(
    Object.entries(design).map(([field, value]) => [field, Array.isArray(value) ? value.map(mapEntry) : value]),
  ) as Design;
}

export const maskSecretEntries = <Design extends object>(design: Design) => mapSecretNames(design, () => MASKED_NAME);

/** Gives the masked entries of `design` the names of the secret entries of `source`, in order. */
export function unmaskSecretEntries<Design extends object>(design: Design, source: object): Design {
  const entries = listSecretEntries(source);
  return mapSecretNames(design, (name) => (name === MASKED_NAME && entries.shift()?.name) || name);
}
