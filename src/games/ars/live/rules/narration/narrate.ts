import { EVERYONE, getPrivateAudience, MAGISTER_ONLY } from "../../../../../engine/audience.ts";
import { createLogLines, type LogLine } from "../../../../../engine/log/entry.ts";
import type { MessageKey } from "../../../../../i18n/keys.ts";
import { createMessage, joinParams, type Message } from "../../../../../i18n/message.ts";
import { formatClockTime, isRunning } from "../clock.ts";
import { getLastRecoveryTime, type LiveEvent } from "../events.ts";
import { describeDropping } from "../judging/judge-deed.ts";
import { getDisplayName } from "../namesakes.ts";
import type { LiveRuleset } from "../ruleset.ts";
import {
  type CardCondition,
  type FieldEntry,
  getCurrentValue,
  getOwnProperty,
  type LiveState,
  type Moment,
} from "../state.ts";
import { getValueBefore } from "../timeline.ts";
import { describeDeed, type GetName, getDeedName, listDeedDetails } from "./deed-description.ts";

/** The maximum number of characters named in a bulk entry's log line. */
const MAX_LISTED_NAMES = 10;

function findCharacterName(state: LiveState, id: string): string | undefined {
  const character = getOwnProperty(state.characters, id);
  return character && getDisplayName(character);
}

/** Card titles are resolved as of `moment`. */
function createNameLookup(state: LiveState, moment: Moment): GetName {
  return (id) => {
    const card = getOwnProperty(state.cards, id);
    if (!card) return findCharacterName(state, id);
    return (
      (getValueBefore(state, id, moment) as CardCondition)?.title ??
      createMessage("live.detail.card", { serial: card.serial })
    );
  };
}

/** Describes the outcome of `entry` or, for a clash, the attempted deed. */
export function describeEntry(ruleset: LiveRuleset, state: LiveState, entry: FieldEntry): Message {
  const { deed, verdict } = entry;
  return "told" in verdict ? verdict.told.text : describeDeed(ruleset, deed, createNameLookup(state, entry));
}

/** Returns one log line for the accepted entries in `entryIds`. Each clash has its own line. */
function narrateBulk(ruleset: LiveRuleset, state: LiveState, entryIds: string[]): LogLine[] {
  const entries = entryIds
    .flatMap((id) => getOwnProperty(state.entries, id) ?? [])
    .filter(({ verdict }) => "told" in verdict);
  const [firstEntry] = entries;
  if (!firstEntry) return [];
  const getName = createNameLookup(state, firstEntry);
  const deed = joinParams(
    [getDeedName(firstEntry.deed.type), ...listDeedDetails(ruleset, firstEntry.deed, getName)],
    ": ",
  );
  if (entries.length > MAX_LISTED_NAMES)
    return createLogLines(EVERYONE, "live.log.bulk", { deed, count: entries.length }, "quiet");
  const names = { list: entries.flatMap(({ deed: { who = "" } }) => getName(who) ?? []) };
  return createLogLines(EVERYONE, "live.log.bulkNamed", { deed, names }, "quiet");
}

function narrateEntry(ruleset: LiveRuleset, state: LiveState, entry: FieldEntry, key: MessageKey): LogLine[] {
  const { verdict, waived } = entry;
  const params = { time: formatClockTime(entry.at, state.clock.zone), text: describeEntry(ruleset, state, entry) };
  if ("clash" in verdict)
    return createLogLines(
      getPrivateAudience(entry.seat),
      "live.log.clash",
      { ...params, reason: verdict.clash, seat: { seat: entry.seat } },
      "bad",
    );
  const logLine = {
    audience: EVERYONE,
    ...verdict.told,
    text: key === "plain" ? params.text : createMessage(key, params),
  };
  return [logLine, ...(waived ? createLogLines(EVERYONE, "live.log.waived", {}, "quiet") : [])];
}

export function narrate(ruleset: LiveRuleset, state: LiveState, event: LiveEvent): LogLine[] {
  const getCharacterName = (id: string) => findCharacterName(state, id) ?? "";
  const createQuietLines = (key: MessageKey, params = {}) => createLogLines(EVERYONE, key, params, "quiet");
  const createSecretLines = (key: MessageKey, params = {}) => createLogLines(MAGISTER_ONLY, key, params, "quiet");
  switch (event.type) {
    case "entered": {
      const { verdict } = event.entry;
      // A bad outcome for one character, such as an overload, is not covered by the bulk line.
      if (event.inBulk && "told" in verdict && verdict.told.tone !== "bad") return [];
      return narrateEntry(ruleset, state, event.entry, event.isLate ? "live.log.late" : "plain");
    }
    case "enteredInBulk":
      return narrateBulk(ruleset, state, event.entries);
    case "itemsDropped":
      return [{ audience: EVERYONE, text: describeDropping(getCharacterName(event.who), event.names), tone: "bad" }];
    case "entryRejudged": {
      const entry = state.entries[event.entry] as FieldEntry;
      return narrateEntry(
        ruleset,
        state,
        { ...entry, verdict: event.verdict, waived: event.waived && !entry.waived },
        "live.log.corrected",
      );
    }
    case "entryStruck": {
      const entry = state.entries[event.entry] as FieldEntry;
      return createQuietLines("live.log.struck", {
        time: formatClockTime(entry.at, state.clock.zone),
        text: describeEntry(ruleset, state, entry),
      });
    }
    case "timeCalled":
      return createLogLines(
        EVERYONE,
        isRunning(event.clock) ? "live.log.timeIn" : "live.log.timeOut",
        { time: formatClockTime(event.at, event.clock.zone) },
        "heading",
      );
    case "recoveryCame": {
      const time = formatClockTime(getLastRecoveryTime(event), state.clock.zone);
      return event.repeats
        ? createLogLines(EVERYONE, "live.log.recoveries", { count: event.repeats.count + 1, time }, "heading")
        : createLogLines(EVERYONE, "live.log.recovery", { time }, "heading");
    }
    case "rosterImported":
      return createQuietLines("live.log.imported", { added: event.added, revised: event.revised, same: event.same });
    case "characterAdded":
      return event.inBulk ? [] : createQuietLines("live.log.added", { who: getDisplayName(event.character) });
    case "characterRevised":
      return event.inBulk ? [] : createQuietLines("live.log.revised", { who: getDisplayName(event) });
    case "approvalSet":
      return createQuietLines("live.log.approved", {
        count: event.who.length,
        who: getCharacterName(event.who[0] ?? ""),
        approved: event.approved,
      });
    case "factionWritten":
      return event.inBulk ? [] : createSecretLines("desk.log.factionWritten", { name: event.faction.name });
    case "factionRemoved":
      return createSecretLines("desk.log.factionRemoved", { name: state.factions?.[event.id]?.name ?? "" });
    case "secretsAssigned":
      return event.inBulk ? [] : createSecretLines("desk.log.secretsAssigned", { who: getCharacterName(event.who) });
    case "codeChanged":
      return createQuietLines("live.log.newCode", { who: getCharacterName(event.who) });
    case "subjectRemoved": {
      const card = getOwnProperty(state.cards, event.subject);
      return createQuietLines("live.log.subjectRemoved", {
        name: card ? (getCurrentValue(card)?.title ?? card.serial) : getCharacterName(event.subject),
      });
    }
    case "personalErased":
      return createLogLines(EVERYONE, "live.log.erased", {}, "heading");
    case "signUpApproved":
    case "personalKept":
    case "personalDropped":
    case "cardAdded":
    case "historyChanged":
      return [];
  }
}
