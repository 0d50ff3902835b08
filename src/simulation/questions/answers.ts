import { describeExpression } from "../../dice/description.ts";
import { parseNotation } from "../../dice/notation.ts";
import { computeCardOdds, computeCoinOdds, computeSignOdds } from "../../games/arc/rules/odds.ts";
import { STANDARD_OPTIONS } from "../../games/arc/rules/options.ts";
import { getGrade, isSuccess } from "../../games/arc/rules/scoring.ts";
import { computeContestOdds, computeTestOdds, computeTurnOdds } from "../../games/ars/tabletop/rules/odds.ts";
import { resolveRuleset } from "../../games/ars/tabletop/rules/ruleset.ts";
import { computeFateOdds } from "../../games/cappuccino/rules/odds.ts";
import { espressoRuleset } from "../../games/espresso/rules/ruleset.ts";
import { mokaRuleset } from "../../games/moka/rules/ruleset.ts";
import { APPROACH_PRIORITY, type DicePool } from "../../games/trinity/rules/challenge/pool.ts";
import {
  computeJointOdds,
  computeLeadOdds,
  computeSetbackOdds,
  computeSuccessOdds,
} from "../../games/trinity/rules/odds/odds.ts";
import { APPROACHES } from "../../games/trinity/rules/state.ts";
import { createMessage, formatNumber, formatSigned, type Message, type Param } from "../../i18n/message.ts";
import type { Chances, OddsOptions } from "../../odds/calculation.ts";
import { odds } from "../../odds/odds.ts";
import { computeProbability, computeProbabilityAtLeast, computeWinTieLoseOdds } from "../../odds/probability.ts";
import type { Question, QuestionOf } from "./questions.ts";

type Figure = "success" | "setback" | "win" | "tie" | "lose" | "first" | "together";

/** The exact odds for a `Question`. */
export interface Answer {
  /** A translatable description of the parsed question. */
  title: Param;
  /** The label of a dice expression. */
  label?: string;
  /** The quantity that the values of `chances` measure. */
  counts: "total" | "successes" | "damage" | "potency" | "lead" | "gain" | "winner" | "answer";
  /** The exact distribution. */
  chances: Chances;
  /** Summary probabilities, such as `success` or `win`. The keys depend on the question. */
  figures: Partial<Record<Figure, number>>;
  /** For a Trinity pool, the joint distribution of successes and setbacks. */
  joint?: ReturnType<typeof computeJointOdds>["outcomes"];
}

/**
 * Computes the exact odds for `question`. Throws a `DiceError` for invalid notation, or if the computation exceeds the
 * budget.
 */
export function answer(question: Question, options?: OddsOptions): Answer {
  switch (question.kind) {
    case "dice": {
      const { expression, label } = parseNotation(question.text);
      const { mean, cutOff, outcomes } = odds(question.text, options);
      return {
        title: describeExpression(expression),
        label,
        counts: "total",
        chances: { mean, cutOff, outcomes },
        figures: {},
      };
    }
    case "test":
    case "contest":
    case "turn":
      return answerTabletopQuestion(question);
    case "pool":
      return answerPoolQuestion(question, options);
    case "cards": {
      const { cards, against = 0, decks = 1, margin } = question;
      return buildArcAnswer(
        createMessage("ask.cards", { cards, against, decks }),
        computeCardOdds(cards, against, decks),
        margin,
      );
    }
    case "coins":
      return buildArcAnswer(createMessage("ask.coins"), computeCoinOdds(), question.margin);
    case "signs":
      return buildArcAnswer(createMessage("ask.signs"), computeSignOdds(), question.margin);
    case "fate": {
      const factors = { for: question.for ?? 0, against: question.against ?? 0 };
      const { success, ...chances } = computeFateOdds(factors);
      return { title: createMessage("ask.fate", factors), counts: "answer", chances, figures: { success } };
    }
    default:
      throw new RangeError(`Unknown question kind: ${(question satisfies never as Question).kind}`);
  }
}

function answerTabletopQuestion(question: QuestionOf<"test" | "contest" | "turn">): Answer {
  const { game, edition, value, fewestSuccesses: fewest = 0 } = question;
  const ruleset = resolveRuleset(game === "moka" ? mokaRuleset : espressoRuleset, { edition });
  const rules = { sides: ruleset.die, fewest, roundsUp: ruleset.roundsUp };
  const params = { game, value: formatNumber(value), fewest };
  if (question.kind === "contest") {
    const chances = computeContestOdds(rules, value, question.against);
    const title = createMessage("ask.contest", { ...params, against: formatNumber(question.against) });
    return { title, counts: "winner", chances, figures: computeWinTieLoseOdds(chances) };
  }
  if (question.kind === "turn") {
    const penalties = question.actionPenalties ?? ruleset.actionPenalties;
    const title = createMessage("ask.turn", {
      ...params,
      values: { list: penalties.map((penalty) => formatNumber(value + penalty)) },
    });
    return { title, counts: "damage", chances: computeTurnOdds(rules, value, penalties), figures: {} };
  }
  const { helpers = [], mana = 0 } = question;
  const { success, ...chances } = computeTestOdds(rules, value, helpers, mana);
  const title = createMessage("ask.test", {
    ...params,
    edition: edition ? ` ${edition}` : "",
    mana,
    count: helpers.length,
    helpers: { list: helpers.map(formatNumber) },
  });
  return { title, counts: mana ? "potency" : "successes", chances, figures: { success } };
}

function describePool({ bonusTo = APPROACH_PRIORITY, caps, ...lanes }: DicePool): Message {
  const laneMessages = APPROACHES.flatMap((approach) => {
    const dice = { words: (lanes[approach] ?? []).map((sides) => `d${sides}`) };
    return dice.words.length > 0 ? createMessage("ask.lane", { dice, approach: createMessage(`ask.${approach}`) }) : [];
  });
  const order = {
    words: bonusTo.slice(0, caps ? 3 : 2).map((approach) => createMessage(`ask.${approach}`)),
    separator: " > ",
  };
  const capsText = caps ? APPROACHES.map((approach) => caps[approach]).join(", ") : "none";
  return createMessage("ask.lanes", {
    count: laneMessages.length,
    lanes: { list: laneMessages },
    choices: bonusTo.length,
    order,
    room: capsText,
  });
}

function answerPoolQuestion({ pool, against, approach }: QuestionOf<"pool">, options?: OddsOptions): Answer {
  const approachOptions = { ...options, approach };
  const params = { pool: describePool(pool), approach: createMessage(`ask.${approach ?? "all"}`) };
  if (!against) {
    const figures = { setback: computeProbabilityAtLeast(computeSetbackOdds(pool, options), 1) };
    const [chances, joint] = [
      computeSuccessOdds(pool, approachOptions),
      computeJointOdds(pool, approachOptions).outcomes,
    ];
    return { title: createMessage("ask.pool", params), counts: "successes", chances, figures, joint };
  }
  const chances = computeLeadOdds(pool, against, approachOptions);
  const { win: first, tie: together } = computeWinTieLoseOdds(
    computeLeadOdds(pool, against, { ...options, approach: "speed" }),
  );
  const title = createMessage("ask.pools", { ...params, against: describePool(against) });
  return { title, counts: "lead", chances, figures: { ...computeWinTieLoseOdds(chances), first, together } };
}

function buildArcAnswer(randomiser: Message, chances: Chances, margin: number | undefined): Answer {
  if (margin === undefined) return { title: randomiser, counts: "gain", chances, figures: {} };
  const success = computeProbability(chances, (gain) => isSuccess(getGrade(margin + gain, STANDARD_OPTIONS)));
  return {
    title: createMessage("ask.margin", { randomiser, margin: formatSigned(margin) }),
    counts: "gain",
    chances,
    figures: { success },
  };
}

/** Returns the display form of `value`: a message if it is categorical, and otherwise a number. */
export function describeOutcomeValue({ counts }: Pick<Answer, "counts">, value: number): Param {
  return counts === "winner" || counts === "answer"
    ? createMessage(`ask.${counts}.value`, { value })
    : formatNumber(value);
}
