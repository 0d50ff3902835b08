import { EVERYONE, MAGISTER, MAGISTER_ONLY } from "../../../../../engine/audience.ts";
import { getMember } from "../../../../../engine/characters/cast-index.ts";
import { createLogLines, type LogLine } from "../../../../../engine/log/entry.ts";
import { createMessage, formatNumber, type Message, type Param } from "../../../../../i18n/message.ts";
import type { Term, TestedEvent } from "../events.ts";
import { getAttitudeLabel } from "../items.ts";
import { countSearchedSpaces } from "../outcome.ts";
import { type ArsState, getTargetById, type Outcome, type Purpose, type Test } from "../state.ts";
import { describePotency, describeSpell } from "./magic.ts";

function getTermLabel(term: Term): Param {
  switch (term.source) {
    case "attitude":
      return getAttitudeLabel(term.attitude);
    case "line":
      return term.label;
    case "action":
      return createMessage("ars.term.action", { action: term.action, held: term.held });
    case "range":
      return createMessage("ars.term.range");
    default:
      return term.name;
  }
}

/** Formats the terms of a test, as in "Corpus 5 + Sword 2 − second action 2 = 5". */
export function describeBreakdown({ terms, value }: Pick<TestedEvent, "terms" | "value">): Message {
  const tokens = terms.flatMap((term, index) => {
    const termTokens = [getTermLabel(term), Math.abs(term.value)];
    return index === 0 ? termTokens : [term.value < 0 ? "−" : "+", ...termTokens];
  });
  return createMessage("plain", { text: { words: terms.length > 1 ? [...tokens, "=", formatNumber(value)] : tokens } });
}

function describeSuccess(count: number, purpose: Purpose): Message {
  const { kind } = purpose;
  if (kind === "spell") return describePotency(purpose, count);
  if (kind === "search")
    return createMessage(purpose.byRadius ? "ars.radius.result" : "ars.result.spaces", {
      count: countSearchedSpaces(count, purpose),
    });
  return createMessage(kind === "melee" || kind === "ranged" ? "ars.result.damage" : "ars.result.successes", { count });
}

export function describeOutcome({ succeeded, total, critical }: Outcome, purpose: Purpose): Message {
  const result = succeeded ? describeSuccess(total, purpose) : createMessage("ars.result.failures", { count: -total });
  return critical ? createMessage(`ars.result.${critical}`, { result }) : result;
}

/** Describes the tester, the purpose, and whether the test succeeded. */
export function describeTest(state: ArsState, test: Pick<Test, "who" | "attitude" | "purpose" | "outcome">): Message {
  const getName = (id: string) => getTargetById(state, id).name;
  const { purpose } = test;
  const params = {
    who: getName(test.who),
    attitude: getAttitudeLabel(test.attitude),
    succeeded: test.outcome.succeeded,
  };
  switch (purpose.kind) {
    case "plain":
      return createMessage(purpose.reason ? "ars.log.testedFor" : "ars.log.tested", {
        ...params,
        reason: purpose.reason ?? "",
      });
    case "melee":
    case "ranged":
      return createMessage(`ars.log.${purpose.kind}`, { ...params, target: purpose.door ?? getName(purpose.target) });
    case "search":
      return createMessage("ars.log.searched", params);
    case "contest":
      return createMessage("ars.log.contested", { ...params, against: getName(purpose.against) });
    case "use":
      return createMessage("ars.log.castTest", { ...params, item: purpose.item.name });
    case "spell":
      return describeSpell(getMember(state.characters, test.who), getName(purpose.target), purpose, params.succeeded);
    case "help":
      return createMessage("ars.log.helping", { ...params, ally: getName(purpose.ally) });
  }
}

/** Tells the player of a blind test that it was rolled. The line depends on neither the face nor the outcome. */
export function narrateBlindTest(state: ArsState, { who, attitude, isBlind }: TestedEvent): LogLine[] {
  const { name, seat } = getMember(state.characters, who);
  if (!isBlind || seat === null || seat === MAGISTER) return [];
  return createLogLines([seat], "ars.log.testedBlind", { who: name, attitude: getAttitudeLabel(attitude) });
}

export function narrateTest(state: ArsState, event: TestedEvent): LogLine {
  const { sides, face, outcome, purpose } = event;
  return {
    audience: event.secret ? MAGISTER_ONLY : EVERYONE,
    text: describeTest(state, event),
    working: createMessage("ars.working", {
      value: describeBreakdown(event),
      face,
      result: describeOutcome(outcome, purpose),
    }),
    dice: [{ sides, face }],
    tone: outcome.succeeded ? "good" : "bad",
  };
}
