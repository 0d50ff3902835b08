import "./binder.css";
import { Section } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { resolveLinks } from "../documents/resolve-links.ts";
import { useViewFragments } from "../table/session-context.ts";
import { HandoutRow } from "./handouts.tsx";

/** Lists the handouts attached to the current scene. */
export function SceneHandouts({ clues }: { clues: string[] }) {
  const t = useTranslation();
  const handouts = resolveLinks(useViewFragments("handout"), clues);
  if (handouts.length === 0) return null;
  return (
    <Section title={t("binder.scene.handouts")}>
      {handouts.map((handout) => (
        <HandoutRow key={handout.id} handout={handout} />
      ))}
    </Section>
  );
}
