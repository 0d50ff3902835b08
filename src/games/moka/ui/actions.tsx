import { GraduationCap, Rabbit } from "lucide-react";
import { lazyComponent, openLazyDialog } from "../../../web/components/lazy-component.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ACTIONS_PER_TURN } from "../../ars/tabletop/rules/state.ts";
import type { SheetView } from "../../ars/tabletop/rules/view.ts";
import type { Action } from "../../ars/tabletop/ui/adapter.ts";
import { startSpacePick, useActionFields } from "../../ars/tabletop/ui/interaction-state.ts";
import { type Actor, useScene } from "../../ars/tabletop/ui/view-hooks.ts";
import { TEACHING } from "../rules/arts.ts";
import { getMokaSheet, useCommand } from "./view-hooks.ts";

const loadLessons = () => import("./lessons.tsx");

const LessonPrompt = lazyComponent(async () => (await loadLessons()).LessonPrompt);

export const getLessonPrompt = (sheet: SheetView, hasRequest = false) =>
  getMokaSheet({ sheet }).lesson && !hasRequest ? LessonPrompt : undefined;

export function useMokaActions(actor: Actor): Record<string, Action> {
  const t = useTranslation();
  const send = useCommand();
  const { grid, fight } = useScene();
  const { who, waive } = useActionFields(actor).actionFields;
  const run = {
    icon: Rabbit,
    label: t("moka.ui.run"),
    note: t("moka.ui.run.note", { spaces: ACTIONS_PER_TURN * actor.sheet.derived.movement }),
    perform: () => (grid ? startSpacePick({ kind: "move", as: "run" }) : send({ type: "run", who, waive })),
  };
  const teach = {
    icon: GraduationCap,
    label: t("moka.ui.teach"),
    note: t("moka.ui.teach.note", TEACHING),
    perform: () => openLazyDialog(() => loadLessons().then(({ TeachDialog }) => <TeachDialog characterId={who} />)),
  };
  const endLesson = {
    icon: GraduationCap,
    label: t("moka.ui.endLesson"),
    note: t("moka.ui.endLesson.note"),
    perform: () => send({ type: "endLesson", who }),
  };
  // Outside rounds a move has no limit, so a run adds nothing.
  return { ...(fight && { run }), ...(actor.offers.closed.endLesson ? { teach } : { endLesson }) };
}
