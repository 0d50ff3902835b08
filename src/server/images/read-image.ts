import type { ImageRecord, Store } from "../../storage/store.ts";

/** Copies a chunk at a time, so that a large image does not block the event loop. The result's buffer is transferable. */
export async function readWholeImage(store: Store, tableId: string, { id, size }: ImageRecord) {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for await (const chunk of store.readImage(tableId, id)) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
