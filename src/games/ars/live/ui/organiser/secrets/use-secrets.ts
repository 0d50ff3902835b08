import { findPackSecrets, type PackSecrets } from "../../print/pack-secrets.ts";
import { useView } from "../../view-hooks.ts";

/** Returns a lookup of a character's faction and secret goal by id. */
export function useSecrets(): (id: string) => PackSecrets {
  const fragments = useView();
  return (id) => findPackSecrets(fragments, id);
}
