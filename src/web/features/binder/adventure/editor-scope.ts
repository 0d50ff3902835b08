import { createContext, use } from "react";
import type { SceneAdventure } from "../../../../engine/adventure/design.ts";
import type { ReferencedList } from "../../../../engine/adventure/references.ts";
import { getCommandFields } from "../../../../engine/adventure/schemas.ts";
import { sortScenes } from "../../../../engine/documents/documents.ts";
import type { Game } from "../../../../engine/game.ts";
import type { Translator } from "../../../../i18n/translator.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useRewardFormatter } from "../../rewards/reward-summary.tsx";
import { castView, useClientState, useViewFragments } from "../../table/session-context.ts";
import type { BinderAdapter } from "../binder-adapter.ts";
import { listCommandTexts } from "./command-labels.ts";
import type { SentenceContext } from "./sentences.ts";

/** The scene whose choices, triggers and hints are being edited, as its draft has it. */
export interface EditorScope {
  adapter: BinderAdapter;
  game: Game;
  scene: object;
  adventure: SceneAdventure;
}

export const EditorScopeContext = createContext<EditorScope | null>(null);

export const useEditorScope = () => use(EditorScopeContext) as EditorScope;

export const DOCUMENT_KINDS = { scenes: "prepared", handouts: "handout", counters: "counter" } as const;

/** Returns the Magister's own scenes, in order of play. */
export const useOwnScenes = () => sortScenes(useViewFragments("prepared").filter(({ isDefault }) => !isDefault));

/** The `data-control` values that every game's screens have. */
const COMMON_CONTROLS = ["choices", "scene", "sheet", "log", "roll"] as const;

export const listControls = (t: Translator, { hintControls = {} }: BinderAdapter) => [
  ...COMMON_CONTROLS.map((value) => ({ value, label: t(`authoring.control.${value}`) })),
  ...Object.entries(hintControls).map(([value, key]) => ({ value, label: t(key) })),
];

export function useSentenceContext({ adapter, game }: Pick<EditorScope, "adapter" | "game">): SentenceContext {
  const t = useTranslation();
  const view = castView(useClientState(({ fragments }) => fragments));
  return {
    t,
    findName: (list: ReferencedList, id: string) => view[`${DOCUMENT_KINDS[list]}/${id}`]?.name,
    formatControl: (control) => listControls(t, adapter).find(({ value }) => value === control)?.label ?? control,
    formatTest: (test) => t.tell(game.tabletop?.adventure?.describeTest(test) ?? JSON.stringify(test)),
    formatReward: useRewardFormatter(),
    listCommandTexts: (command) => listCommandTexts(t, adapter, getCommandFields(game, command.type), command),
  };
}
