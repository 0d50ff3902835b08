/** V8 makes an object a hash table, whose every read is slow, once more keys than this are assigned by computed name. */
const MAX_ASSIGNED_KEYS = 16;

/**
 * Deep-copies plain data, with the same result as a round trip through JSON, so that live and replayed states cannot
 * differ. It is several times faster than `JSON.parse`.
 */
export function cloneAsJson<Value>(value: Value): Value {
  return cloneValue(value) as Value;
}

function cloneValue(value: unknown): unknown {
  // Adding zero turns −0 into 0.
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== "object" || value === null) return value ?? null;
  if (Array.isArray(value)) {
    const elements = [];
    for (const element of value) elements.push(cloneValue(element));
    return elements;
  }
  const copy: Record<string, unknown> = {};
  let keyCount = 0;
  for (const key in value) {
    const member = value[key as keyof object];
    // Assigning `__proto__` would set the prototype.
    if (key === "__proto__" || ++keyCount > MAX_ASSIGNED_KEYS) return cloneBySpread(value);
    if (member !== undefined) copy[key] = typeof member === "string" ? member : cloneValue(member);
  }
  return copy;
}

/** A spread defines every key at once, so the assignments below add none. */
function cloneBySpread(value: object): object {
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) {
    const member = copy[key];
    // Deleting the key would also make a hash table.
    if (member === undefined) return JSON.parse(JSON.stringify(value));
    if (typeof member !== "string" && typeof member !== "boolean") copy[key] = cloneValue(member);
  }
  return copy;
}
