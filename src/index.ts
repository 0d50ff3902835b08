import { withEnglishErrors } from "./entries/english-errors.ts";
import * as characterFile from "./formats/character/character-file.ts";
import * as scriptFile from "./formats/script/script-file.ts";

export { type DieSource, seededDice, systemDice } from "./dice/sources.ts";
export { type Audience, MAGISTER, type SeatId } from "./engine/audience.ts";
export type { DecisionContext, Game, Prompt } from "./engine/game.ts";
export type { Entry, LogItem } from "./engine/log/entry.ts";
export { MemoryTable } from "./engine/memory-table.ts";
export { isRefusal, type Refusal } from "./engine/refusal.ts";
export type { ViewFragment } from "./engine/views/view-fragment.ts";
export { BadFile } from "./formats/yaml/document.ts";
export { games } from "./games/all.ts";
export type { GameId } from "./games/index.ts";
export { englishFor, translatorFor } from "./games/translators.ts";
export type { Language } from "./i18n/languages.ts";
export type { Message } from "./i18n/message.ts";
export { type Answer, answer } from "./simulation/questions/answers.ts";
export type { Question } from "./simulation/questions/questions.ts";

export const readCharacter = withEnglishErrors(characterFile.readCharacter);
export const playScript = withEnglishErrors(scriptFile.playScript);
