import type { Choice, Condition, Effect, Hint, Trigger } from "../../../../engine/adventure/design.ts";
import type { ReferencedList } from "../../../../engine/adventure/references.ts";
import type { Reward } from "../../../../engine/documents/design-schemas.ts";
import type { Tagged } from "../../../../engine/game.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { Translator } from "../../../../i18n/translator.ts";
import { formatSpaceName } from "../../../../map/grid.ts";
import { collapseWhitespace, foldCase } from "../../../../util/text.ts";
import { getPendingName } from "./pending-scenes.ts";

export interface SentenceContext {
  t: Translator;
  /** Returns undefined for a broken reference. */
  findName(list: ReferencedList, id: string): string | undefined;
  formatControl(control: string): string;
  formatTest(test: object): string;
  formatReward(reward: Reward): string;
  /** Lists the names, texts and labelled options that `command` has at its top level. */
  listCommandTexts(command: Tagged): string[];
}

/** Stands for a field that is still empty. */
const PLACEHOLDER = "…";
const MAX_EXCERPT_LENGTH = 60;

export function truncateText(text: string, maxLength = MAX_EXCERPT_LENGTH): string {
  const characters = [...collapseWhitespace(text)];
  const keptText = characters.slice(0, characters.length > maxLength ? maxLength - 1 : undefined).join("");
  return characters.length > maxLength || !keptText ? keptText.trimEnd() + PLACEHOLDER : keptText;
}

const capitalizeText = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The arguments of a pattern that selects on a keyword, such as "heroes", and otherwise displays the name. */
const toNameParams = (name: string) => ({ keyword: foldCase(name), name: name || PLACEHOLDER });

/** Splits a condition with several keys into conditions that test one thing each. */
export function splitCondition({ flag, counter, carrying, standing, difficulty, not, all, any, ...bounds }: Condition) {
  return Object.entries({ flag, counter, carrying, standing, difficulty, not, all, any })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]): Condition => ({ [key]: value, ...((key === "counter" || key === "standing") && bounds) }));
}

function formatReference({ t, findName }: SentenceContext, list: ReferencedList, id: string): string {
  const name = getPendingName(id) ?? (id && findName(list, id));
  return name === undefined ? t("authoring.missing", { list }) : name || PLACEHOLDER;
}

function formatRange(t: Translator, { atLeast, atMost }: Condition): string {
  if (atMost === undefined) return t("authoring.say.atLeast", { count: atLeast ?? 1 });
  if (atLeast === undefined) return t("authoring.say.atMost", { count: atMost });
  return atLeast === atMost ? String(atMost) : t("authoring.say.between", { atLeast, atMost });
}

/** A compound condition that `isNested` is parenthesised. */
function formatCondition(context: SentenceContext, condition: Condition, isNested = false): string {
  const { t } = context;
  const clauses = splitCondition(condition);
  const {
    flag,
    counter,
    carrying,
    standing,
    difficulty,
    not,
    any,
    all = [],
  } = clauses.length > 1 ? { all: clauses } : condition;
  if (flag !== undefined) return t("authoring.say.flag", { name: flag || PLACEHOLDER });
  if (carrying !== undefined) return t("authoring.say.carrying", { name: carrying || PLACEHOLDER });
  if (difficulty !== undefined) return t("authoring.say.difficulty", { difficulty });
  const range = formatRange(t, condition);
  if (counter !== undefined)
    return t("authoring.say.counter", { name: formatReference(context, "counters", counter), range });
  if (standing !== undefined) return t("authoring.say.standing", { ...toNameParams(standing), range });
  if (not) {
    const [clause, ...otherClauses] = splitCondition(not);
    const name = otherClauses.length === 0 ? (clause?.flag ?? clause?.carrying) : undefined;
    if (name === undefined) return t("authoring.say.not", { condition: formatCondition(context, not, true) });
    return t(not.flag === undefined ? "authoring.say.notCarrying" : "authoring.say.notFlag", {
      name: name || PLACEHOLDER,
    });
  }
  const operands = (any ?? all).map((operand) => formatCondition(context, operand, true));
  if (operands.length === 0) return t(any ? "authoring.say.never" : "authoring.say.always");
  const text = new Intl.ListFormat(t.locale, { type: any ? "disjunction" : "conjunction" }).format(operands);
  return isNested && operands.length > 1 ? `(${text})` : text;
}

function describeCommand({ t, listCommandTexts }: SentenceContext, command: Tagged): string {
  const { type } = command;
  const values = type ? listCommandTexts(command) : [];
  const name = type ? t(`command.${type}` as MessageKey) : "…";
  return t("authoring.say.command", { type: values.length > 0 ? `${name}: ${values.join(", ")}` : name });
}

function formatAction(context: SentenceContext, effect: Effect): string {
  const { t } = context;
  const { goTo, narrate, showHandout, changeCounter, amount = 1, reward, harm, heal, addNpcs, command, end } = effect;
  const formatTarget = (defaultWho: string) => t("authoring.say.who", toNameParams(effect.who ?? defaultWho));
  if (goTo !== undefined) return t("authoring.say.goTo", { name: formatReference(context, "scenes", goTo) });
  if (narrate !== undefined) return t("authoring.say.narrate", { text: truncateText(narrate) });
  if (showHandout !== undefined)
    return t("authoring.say.showHandout", { name: formatReference(context, "handouts", showHandout) });
  for (const kind of ["setFlag", "clearFlag", "reveal", "remove"] as const)
    if (effect[kind] !== undefined) return t(`authoring.say.${kind}`, { name: effect[kind] || PLACEHOLDER });
  if (changeCounter !== undefined)
    return t(amount < 0 ? "authoring.say.subtract" : "authoring.say.add", {
      name: formatReference(context, "counters", changeCounter),
      amount: Math.abs(amount),
    });
  if (reward) {
    const summary = context.formatReward(reward) || truncateText(reward.text ?? "");
    return t("authoring.say.reward", { who: formatTarget("all"), reward: summary });
  }
  if (harm) return t("authoring.say.harm", { who: formatTarget("actor"), amount: harm });
  if (heal) return t("authoring.say.heal", { who: formatTarget("actor"), amount: heal });
  if (addNpcs) {
    const { character, count = 1 } = addNpcs as { character?: { name: string }; count?: number };
    return t("authoring.say.addNpcs", { name: character?.name ?? PLACEHOLDER, count });
  }
  if (command) return describeCommand(context, command);
  if (end !== undefined) return t("authoring.say.end", { name: end || PLACEHOLDER, outcome: effect.outcome ?? "good" });
  return t(effect.startFight ? "authoring.say.startFight" : "authoring.say.nothing");
}

function formatEffects(context: SentenceContext, effects: readonly Effect[] = []): string {
  const { t } = context;
  const phrases = effects.map((effect) => {
    const action = formatAction(context, effect);
    if (!effect.when) return action;
    return t("authoring.say.onlyIf", { action, condition: formatCondition(context, effect.when) });
  });
  return phrases.join(", ") || t("authoring.say.nothing");
}

function formatRule(context: SentenceContext, when: Condition | undefined, body: string, once?: boolean): string {
  const { t } = context;
  const rule = when ? t("authoring.say.if", { condition: formatCondition(context, when), body }) : body;
  return capitalizeText(once === undefined ? rule : t("authoring.say.frequency", { rule, once }));
}

export function describeChoice(context: SentenceContext, { when, once, effects, test, success, failure }: Choice) {
  const { t } = context;
  const clauses = [
    (effects?.length || !test) && formatEffects(context, effects),
    test && t("authoring.say.test", { test: context.formatTest(test) }),
    success?.length && t("authoring.say.success", { effects: formatEffects(context, success) }),
    failure?.length && t("authoring.say.failure", { effects: formatEffects(context, failure) }),
  ];
  return formatRule(context, when, clauses.filter(Boolean).join("; "), once || undefined);
}

/** Describes what fires `trigger`: "When the heroes win a fight". */
export function describeCause(context: SentenceContext, { on, at, door, thing, who, when }: Trigger): string {
  const { t } = context;
  if (at) {
    const { x, y, width = 1, height = 1 } = at;
    const corners = new Set([at, { x: x + width - 1, y: y + height - 1 }].map(formatSpaceName));
    return t("authoring.say.on.area", { name: [...corners].join("–") });
  }
  const name = (on === "condition" ? when && formatCondition(context, when) : (door ?? thing ?? who)) || PLACEHOLDER;
  return t(`authoring.say.on.${who === undefined ? on : "fall"}`, { name });
}

/** Describes what `trigger` does once its cause has occurred. */
export const describeResponse = (context: SentenceContext, { on, when, once, effects }: Trigger) =>
  formatRule(context, on === "condition" ? undefined : when, formatEffects(context, effects), once);

export const describeHint = (context: SentenceContext, { when, control }: Hint) =>
  formatRule(
    context,
    when,
    context.t("authoring.say.hint", { control: context.formatControl(control) || PLACEHOLDER }),
  );
