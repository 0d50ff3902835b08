import { parentPort } from "node:worker_threads";
import { unwrapRefusal } from "../../engine/refusal.ts";
import { PACK_TASKS } from "./tasks.ts";

parentPort?.on("message", async ({ name, input }: { name: keyof typeof PACK_TASKS; input: never }) => {
  const result = await PACK_TASKS[name](input).catch(unwrapRefusal);
  // Sharp's output cannot be transferred, and a small buffer may be a slice of a shared one.
  const images = "images" in result ? [...(result.images?.values() ?? [])] : [];
  for (const image of images) image.bytes = image.bytes instanceof Buffer ? new Uint8Array(image.bytes) : image.bytes;
  parentPort?.postMessage(result, [...new Set(images.map(({ bytes }) => bytes.buffer as ArrayBuffer))]);
});
