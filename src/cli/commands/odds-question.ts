import { validateInput } from "../../engine/validation/issues.ts";
import { type Question, questionSchema } from "../../simulation/questions/questions.ts";
import { InputError } from "../io/input-error.ts";
import { t } from "../io/translator.ts";

export interface QuestionFlags {
  game?: string;
  edition?: string;
  value?: number;
  mana?: number;
  helpers?: string;
  against?: string;
  turn?: boolean;
  fewest?: number;
  pool?: string;
  approach?: string;
  bonus?: string;
  caps?: string;
  cards?: number;
  decks?: number;
  coins?: boolean;
  signs?: boolean;
  for?: number;
}

const REQUIRED_FLAGS = new Map([
  ["espresso", "--value N"],
  ["moka", "--value N"],
  ["trinity", "--pool DICE"],
  ["arc", "--cards N | --coins | --signs"],
]);

const splitTerms = (text: string) =>
  text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);

/** Returns non-numeric `text` unchanged, so that the schema's error can quote it. */
const parseIntegerOrText = (text: string | undefined) =>
  text && /^[-−+]?\d+$/.test(text) ? Number(text.replace("−", "-")) : text;

/** Parses "d6, 2d8", or dice by approach: "force: d6 d8, speed: d10". Dice before any approach are in Force. */
function parsePool(text: string, bonus: string | undefined) {
  const lanes: Record<string, number[]> = {};
  let lane = "force";
  for (const term of splitTerms(text.replace(/[+:=]/g, " "))) {
    const [, count = 1, sides] = /^([1-9]\d?)?d(4|6|8|10|12)$/.exec(term) ?? [];
    if (sides) lanes[lane] = [...(lanes[lane] ?? []), ...Array<number>(Number(count)).fill(Number(sides))];
    else if (/^(force|grace|speed)$/.test(term)) lane = term;
    else throw new InputError(t("cli.odds.notInPool", { term }));
  }
  if (Object.keys(lanes).length === 0) throw new InputError(t("cli.odds.notInPool", { term: text }));
  return { ...lanes, bonusTo: bonus === undefined ? undefined : splitTerms(bonus).filter((token) => token !== "none") };
}

function parseCaps(text: string) {
  const [force, grace, speed, ...extraValues] = splitTerms(text).map(parseIntegerOrText);
  if (speed === undefined || extraValues.length > 0) throw new InputError(t("cli.odds.notCaps", { text }));
  return { force, grace, speed };
}

/** Returns the unvalidated question, and the flags that it did not use. */
function buildDraftQuestion({ game: gameId = "", ...flags }: QuestionFlags): [object, object] {
  const game = gameId.toLowerCase();
  const { against: againstText, ...otherFlags } = flags;
  const against = parseIntegerOrText(againstText);
  if ((game === "espresso" || game === "moka") && flags.value !== undefined) {
    const { value, fewest: fewestSuccesses, edition = flags.mana ? "26.11" : undefined, ...rest } = otherFlags;
    if (game === "moka" && edition) return [{}, { edition: flags.edition, mana: flags.mana }];
    const { turn, helpers, mana, ...unusedFlags } = rest;
    const testFields = { game, edition, value, fewestSuccesses };
    if (against !== undefined) return [{ kind: "contest", ...testFields, against }, rest];
    if (turn)
      return [
        { kind: "turn", ...testFields },
        { ...unusedFlags, helpers, mana },
      ];
    return [
      { kind: "test", ...testFields, mana, helpers: splitTerms(helpers ?? "").map(parseIntegerOrText) },
      unusedFlags,
    ];
  }
  if (game === "trinity" && flags.pool !== undefined) {
    const { pool = "", approach, bonus, caps, ...unusedFlags } = otherFlags;
    const parsePoolWithCaps = (text: string) => ({
      ...parsePool(text, bonus),
      caps: caps === undefined ? undefined : parseCaps(caps),
    });
    const pools = {
      pool: parsePoolWithCaps(pool),
      against: againstText === undefined ? undefined : parsePoolWithCaps(againstText),
    };
    return [{ kind: "pool", ...pools, approach: approach?.toLowerCase() }, unusedFlags];
  }
  if (game === "arc" && flags.cards !== undefined) {
    const { cards, decks, value: margin, ...unusedFlags } = otherFlags;
    return [{ kind: "cards", cards, against, decks, margin }, unusedFlags];
  }
  if (game === "arc" && (flags.coins || flags.signs)) {
    const kind = flags.coins ? "coins" : "signs";
    const { [kind]: _chosen, value: margin, ...unusedFlags } = flags;
    return [{ kind, margin }, unusedFlags];
  }
  const { for: factors, ...unusedFlags } = otherFlags;
  if (game === "cappuccino") return [{ kind: "fate", for: factors, against }, unusedFlags];
  const missingFlags = REQUIRED_FLAGS.get(game);
  if (missingFlags) throw new InputError(t("cli.odds.needsFlag", { game, flags: missingFlags }));
  throw new InputError(game ? t("cli.odds.unknownGame", { game: gameId }) : t("cli.odds.usage"));
}

export function parseQuestionFlags(flags: QuestionFlags): Question {
  const [draft, remainingFlags] = buildDraftQuestion(flags);
  const [unusedFlag] = Object.entries(remainingFlags).find(([, value]) => value !== undefined) ?? [];
  if (unusedFlag) throw new InputError(t("cli.odds.stray", { flag: `--${unusedFlag}` }));
  const result = validateInput(questionSchema, draft);
  if ("faults" in result) throw new InputError(result.faults.map(({ message }) => t.tell(message)).join(" "));
  return result.value;
}
