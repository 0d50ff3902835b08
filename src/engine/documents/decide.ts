import { dispatchCommand, type Handlers } from "../characters/handler-context.ts";
import { showCounter, writeCounter } from "../counters/design.ts";
import { writeRollTable } from "../roll-tables/decide.ts";
import { handleThrowAway, writePrivateNote } from "./binder.ts";
import type { DocumentHandlerContext } from "./handler-context.ts";
import { featureHandout, showHandout, writeHandout } from "./handouts.ts";
import { handleDropSetAside, writeJournal } from "./journal.ts";
import { fileEntries, fileFromPlay, fileHero, fileItem, fileNpc } from "./library.ts";
import { moveScene, prepareScene } from "./prepared-scenes.ts";
import type { DocumentCommand } from "./schemas.ts";
import { writeTranslations } from "./translations.ts";
import { describeWorld } from "./world.ts";

/** Excludes `openPrepared`, which runs as a game command. */
type DocumentWriteCommand = Exclude<DocumentCommand, { type: "openPrepared" }>;

const playerHandlers = { writeJournal, dropSetAside: handleDropSetAside };

const handlers: Handlers<DocumentHandlerContext, DocumentWriteCommand> = {
  ...playerHandlers,
  describeWorld,
  prepareScene,
  moveScene,
  fileHero,
  fileNpc,
  fileFromPlay,
  fileItem,
  fileEntries,
  throwAway: handleThrowAway,
  writePrivateNote,
  writeHandout,
  showHandout,
  featureHandout,
  writeRollTable,
  writeCounter,
  showCounter,
  writeTranslations,
};

export function decideDocumentCommand(context: DocumentHandlerContext, command: DocumentWriteCommand): void {
  dispatchCommand(handlers, playerHandlers, context, command);
}
