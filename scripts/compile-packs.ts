// Writes each shipped pack as validated JSON, since parsing and checking its YAML would block a server for about 100 ms.
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { readPackArgument } from "../src/cli/io/pack-input.ts";

await mkdir("dist/packs", { recursive: true });
for (const entry of await readdir("packs", { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const { pack, pictures } = await readPackArgument(`packs/${entry.name}`);
  if (pictures.size > 0) throw new Error(`A shipped pack cannot have pictures: id=${entry.name}`);
  await writeFile(`dist/packs/${entry.name}.json`, JSON.stringify(pack));
}
