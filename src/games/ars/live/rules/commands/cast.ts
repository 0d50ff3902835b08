import { dequal } from "dequal/lite";
import { getRosterIdentity, isUnknownPlayer } from "../../../../../engine/characters/roster.ts";
import { generateCode } from "../../../../../engine/codes.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import { toRefusal } from "../../../../../engine/validation/issues.ts";
import { cloneAsJson } from "../../../../../util/json-clone.ts";
import type { Steps } from "../../../../../util/steps.ts";
import { applyEdit, mergeNotes } from "../edits.ts";
import { createFormerBuild } from "../former-builds.ts";
import type { LiveHandlerContext } from "../handler-context.ts";
import { MAX_LIVE_CHARACTERS } from "../limits.ts";
import { matchRows } from "../matching.ts";
import { type Design, getAdvancedBuild } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import {
  type Build,
  createHistory,
  findSubject,
  getCurrentValue,
  type LiveCharacter,
  type Person,
  type Subject,
} from "../state.ts";
import { SecretsWriter } from "./secrets.ts";

export const findPerson = (context: LiveHandlerContext, id: string) =>
  context.decision.personal.get(id) as Person | undefined;

export const collectCodes = ({ state }: LiveHandlerContext) =>
  new Set(Object.values(state.characters).map(({ code }) => code));

function assertLegalDesign(context: LiveHandlerContext, design: Design, waive?: boolean): void {
  const rulesRefusal = waive ? undefined : toRefusal(context.ruleset.validateDesign(design, context.state.options));
  if (rulesRefusal) refuse("live.refusal.illegal", { who: design.name, faults: rulesRefusal.refused });
}

export function reviseBuild(
  context: LiveHandlerContext,
  character: LiveCharacter,
  revision: { build: Build; approved: boolean; inBulk: boolean },
): void {
  const numbering = context.numberNamesake(revision.build.name, character);
  const formerBuild = createFormerBuild(context.state, character, { build: revision.build, ...numbering });
  context.emit({
    type: "characterRevised",
    who: character.id,
    ...revision,
    ...numbering,
    ...(formerBuild && { formerBuild }),
  });
}

/** Adds a character and returns its id. `codes` holds every code in the event; the new code is added to it. */
export function addCharacter(
  context: LiveHandlerContext,
  design: Design,
  codes: Set<string>,
  inBulk: boolean,
  id = context.decision.generateId(),
): string {
  const { ruleset, decision } = context;
  if (codes.size >= MAX_LIVE_CHARACTERS) refuse("live.refusal.tooManyCharacters", { limit: MAX_LIVE_CHARACTERS });
  const { items: _items, ...build } = design;
  const condition = ruleset.createCondition(design);
  const approved = context.isMagister && !inBulk;
  const character = {
    id,
    code: generateCode(decision.random, codes),
    build,
    ...context.numberNamesake(build.name),
    approved,
    history: createHistory(condition),
  };
  codes.add(character.code);
  context.emit({ type: "characterAdded", character, inBulk });
  return character.id;
}

/** A walk-in character created by a referee starts unapproved. */
export function createCharacter(context: LiveHandlerContext, command: CommandOf<"createCharacter">): void {
  const { character, player, waive } = command;
  if (command.id && findSubject(context.state, command.id))
    refuse("live.refusal.alreadyAdded", { who: character.name });
  const { items = [] } = character as Design;
  const specialItem = context.isMagister ? undefined : items.find((item) => context.ruleset.isSpecialItem?.(item));
  if (specialItem) refuse("live.refusal.special", { name: specialItem.name });
  assertLegalDesign(context, character, waive);
  const id = addCharacter(context, character, collectCodes(context), false, command.id);
  if (player !== undefined) context.emit({ type: "personalKept", id, data: { player, notes: [] } satisfies Person });
}

/** A row with `who` replaces that character's build. A row matched by name preserves the fields that it omits. */
export function* importRoster(context: LiveHandlerContext, command: CommandOf<"importRoster">): Steps {
  // Validating a long roster is a step of its own.
  yield;
  const rows = command.rows.map((row) => ({ ...row, who: row.who && context.requireCharacter(row.who).id }));
  const cast = Object.values(context.state.characters).map((character) => ({
    ...character,
    player: "",
    notes: [],
    ...findPerson(context, character.id),
  }));
  const matches = matchRows(cast, rows);
  const [codes, identities] = [collectCodes(context), new Set<string>()];
  const secretsWriter = new SecretsWriter(context, true);
  const counts = { added: 0, revised: 0, same: 0 };
  for (const row of rows) {
    yield;
    const [existing, hasPlayer] = [matches.get(row), !isUnknownPlayer(row.player)];
    const identity = getRosterIdentity(row.player, row.character.name);
    if (row.who ? existing?.id !== row.who : hasPlayer && identities.has(identity))
      refuse("live.refusal.twice", { who: row.character.name });
    identities.add(identity);
    const person: Person = {
      player: hasPlayer ? row.player : (existing?.player ?? ""),
      notes: mergeNotes(existing?.notes, row.notes),
    };
    if (!existing) {
      assertLegalDesign(context, row.character, command.waive);
      const addedId = addCharacter(context, row.character, codes, true);
      context.emit({ type: "personalKept", id: addedId, data: person });
      secretsWriter.importSecrets(addedId, row.secrets);
      counts.added++;
      continue;
    }

    const { id, player, notes } = existing;
    const { items: _items, ...fields } = cloneAsJson(row.character as Design);
    const build = row.who ? fields : { ...existing.build, ...fields };
    const [isRebuilt, isSamePerson] = [!dequal(existing.build, build), dequal({ player, notes }, person)];
    if (isRebuilt) {
      assertLegalDesign(
        context,
        getAdvancedBuild(context.ruleset, { id, build, condition: getCurrentValue(existing) }),
        command.waive,
      );
      // The Magister's approval was for the previous build.
      reviseBuild(context, existing, { build, approved: false, inBulk: true });
    }
    if (!isSamePerson) context.emit({ type: "personalKept", id, data: person });
    const hasNewSecrets = secretsWriter.importSecrets(id, row.secrets);
    counts[isRebuilt || !isSamePerson || hasNewSecrets ? "revised" : "same"]++;
  }
  context.emit({ type: "rosterImported", ...counts });
}

export function handleRevise(context: LiveHandlerContext, command: CommandOf<"revise">): void {
  const { character, fields, player, notes, noteChanges, waive } = command;
  const existing = context.requireCharacter(command.who);
  const { id, build: previousBuild, approved } = existing;
  if (character) {
    const { items: _items, ...editedBuild } = cloneAsJson(character as Design);
    const build = applyEdit(previousBuild, editedBuild, fields);
    assertLegalDesign(
      context,
      getAdvancedBuild(context.ruleset, { id, build, condition: getCurrentValue(existing) }),
      waive,
    );
    if (!dequal(previousBuild, build)) reviseBuild(context, existing, { build, approved, inBulk: false });
  }
  if (player === undefined && !notes && !noteChanges) return;
  const previousPerson = findPerson(context, id);
  const data: Person = {
    player: player ?? previousPerson?.player ?? "",
    notes: mergeNotes(notes ?? previousPerson?.notes, noteChanges),
  };
  context.emit({ type: "personalKept", id, data });
}

/** Issues a new code, which revokes a lost pack. */
export function changeCode(context: LiveHandlerContext, { who }: CommandOf<"changeCode">): void {
  context.emit({
    type: "codeChanged",
    who: context.requireCharacter(who).id,
    code: generateCode(context.decision.random, collectCodes(context)),
  });
}

/** Refuses if an entry in `history` involves another subject, whose history would then reference a missing entry. */
export function removeSubject(context: LiveHandlerContext, { id, history }: Subject): void {
  const hasSharedEntries = history.some(
    ({ entry }) => entry && (context.state.entries[entry]?.subjects.length ?? 0) > 1,
  );
  if (hasSharedEntries) refuse("live.refusal.tangled");
  context.emit({ type: "subjectRemoved", subject: id });
}
