import { useTranslatedContent, useTranslation } from "../../../../web/i18n/use-translation.ts";
import { applyDefaultName, DEFAULT_OUTCOME_NAMES, describeOutcome } from "../../rules/narration/descriptions.ts";
import type { OutcomeDesign } from "../../rules/schemas.ts";
import { useScene, useTokens } from "../view-hooks.ts";

/** What an outcome can refer to, with lookups for its cost and its text. */
export function useOutcomeContext() {
  const t = useTranslation();
  const defaultNames = useTranslatedContent(DEFAULT_OUTCOME_NAMES);
  const { situations } = useScene();
  const tokens = useTokens().filter(({ hidden }) => !hidden);
  const consequences = tokens.flatMap((token) => token.consequences.map((trait) => ({ ...trait, target: token.id })));
  const subjects = new Map([...tokens, ...situations, ...consequences].map((subject) => [subject.id, subject]));
  const getName = (id: string) => subjects.get(id)?.name ?? "";
  /** Returns the level of the situational resource or consequence `id`, or 0 if it is gone. */
  function getLevel(id: string): number {
    const subject = subjects.get(id);
    return subject && "level" in subject ? subject.level : 0;
  }
  return {
    situations,
    consequences,
    defaultNames,
    getName,
    getLevel,
    getCost: (outcome: OutcomeDesign) =>
      outcome.kind === "remove" ? getLevel(outcome.consequence) : outcome.successes,
    formatOutcome: (outcome: OutcomeDesign) =>
      t.tell(describeOutcome(applyDefaultName(outcome, defaultNames), getName)),
  };
}

export type OutcomeContext = ReturnType<typeof useOutcomeContext>;
