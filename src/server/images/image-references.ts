import { randomBytes } from "node:crypto";

export const generateImageId = () => randomBytes(16).toString("hex");

/** Collects every string with the format of an image id from entries and documents. */
export class ImageReferences {
  readonly #ids = new Set<string>();

  collectFrom(value: unknown): void {
    for (const id of JSON.stringify(value).match(/[0-9a-f]{32}/g) ?? []) this.#ids.add(id);
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }
}
