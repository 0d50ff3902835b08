import { dequal } from "dequal/lite";
import { createMessage, type Message } from "../../i18n/message.ts";
import type { Steps } from "../../util/steps.ts";
import type { LibraryEntry } from "../documents/documents.ts";
import type { DesignRules } from "../documents/dry-run.ts";
import type { ValidationIssue } from "../validation/issues.ts";
import type { EntryWrite } from "./merge-entries.ts";
import type { Pack } from "./pack.ts";
import { validateHero, validateNpc, validateScene } from "./validate.ts";

function validateWrite(rules: DesignRules, { list, entry }: EntryWrite): ValidationIssue[] {
  if ("scene" in entry) return validateScene(rules, entry.scene);
  // A ready-made hero is fitted to the table's creation rules when a player takes it.
  if (list === "heroes") return validateHero(rules, { ...(entry as LibraryEntry), waive: true });
  return list === "npcs" ? validateNpc(rules, entry as LibraryEntry) : [];
}

/** Checks the entries that a merge would store under `rules`. `pack` is already valid under its own house rules. */
export function* validateWrites(rules: DesignRules, pack: Pack, writes: readonly EntryWrite[]): Steps<Message[]> {
  if (dequal(rules.options, rules.game.options.parse(pack.options))) return [];
  const issues: Message[] = [];
  for (const write of writes) {
    const subject = { kind: createMessage("pack.kind", { kind: write.list }), name: write.entry.name };
    for (const { message: reason } of validateWrite(rules, write))
      issues.push(createMessage("merge.misfit", { ...subject, reason }));
    yield;
  }
  return issues;
}
