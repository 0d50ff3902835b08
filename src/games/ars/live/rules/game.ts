import type { Game, SheetSection } from "../../../../engine/game.ts";
import { acceptTextFields } from "../../../../engine/translation/text-fields.ts";
import { createMessage, joinWithDots } from "../../../../i18n/message.ts";
import { runToCompletion } from "../../../../util/steps.ts";
import { decide, type LiveCommand } from "./decide.ts";
import { copyState, evolve, type LiveEvent } from "./events.ts";
import { describeEntry, narrate } from "./narration/narrate.ts";
import { buildCurrentSheet, buildItemSection, describeStatus } from "./narration/sheet.ts";
import { revisions } from "./revisions.ts";
import type { Design, LiveRuleset } from "./ruleset.ts";
import {
  createInitialState,
  getCurrentValue,
  type LiveCharacter,
  type LiveOptions,
  type LiveState,
  listClashes,
} from "./state.ts";
import { createViewRules } from "./view.ts";

export type LiveGame = Game<LiveState, LiveCommand, LiveEvent, Design>;

const isOwnTextField = acceptTextFields(
  "title cover place tool order label origin occupation aim maker item items theirItems",
);

/** These change only personal data, which is outside the state that an undo replays. */
const UNDO_EXEMPT_TYPES: ReadonlySet<string> = new Set<LiveCommand["type"]>([
  "erasePersonalData",
  "configureSignUp",
  "submitSignUp",
  "returnSignUp",
  "deleteSignUp",
]);

type LiveGameConfig = Pick<LiveGame, "id" | "title" | "commands" | "options" | "roster" | "demo"> & {
  character: LiveGame["characters"]["schema"];
};

const toSnapshot = (character: LiveCharacter) => ({
  id: character.id,
  build: character.build,
  condition: getCurrentValue(character),
});

/** Builds a complete Live game, including event management, from `ruleset`. */
export function createLiveGame(ruleset: LiveRuleset, { character, ...config }: LiveGameConfig): LiveGame {
  return {
    ...config,
    magister: "seat.magister",
    characters: {
      schema: character,
      listIssues: (design, options) =>
        ruleset.validateDesign(design, (options ?? config.options.parse({})) as LiveOptions),
      sheet: (design) => ({
        derived: ruleset.deriveStats(design),
        sections: [...ruleset.buildSections(design), buildItemSection(ruleset, ruleset.createCondition(design))],
      }),
    },
    revisions,
    start: createInitialState,
    decide: (state, command, context) => runToCompletion(decide(ruleset, state, command, context)),
    decideInSteps: (state, command, context) => decide(ruleset, state, command, context),
    evolve,
    copyState,
    settle: () => [],
    due: ({ clock: { nextRecovery: at } }) => (at === null ? undefined : { at, command: { type: "recover" } }),
    view: createViewRules(ruleset),
    prompts: () => [],
    narrate: (state, event) => narrate(ruleset, state, event),
    // A spell's `effect` is an enum value.
    isTextField: (field) => field !== "effect" && isOwnTextField(field),
    publicSheet(state, code) {
      const matchedCharacter = Object.values(state.characters).find((candidate) => candidate.code === code);
      return (
        matchedCharacter && {
          name: matchedCharacter.build.name,
          sections: buildCurrentSheet(ruleset, toSnapshot(matchedCharacter), state),
        }
      );
    },
    summary: (state) => buildSummary(ruleset, state),
    reveals: () => false,
    isUndoExempt: ({ type }) => UNDO_EXEMPT_TYPES.has(type),
  };
}

function buildSummary(ruleset: LiveRuleset, state: LiveState): SheetSection[] {
  const snapshots = Object.values(state.characters).map(toSnapshot);
  return [
    {
      heading: createMessage("live.characters"),
      rows: snapshots.map((snapshot) => [
        snapshot.build.name,
        joinWithDots([describeStatus(snapshot.condition), ruleset.describePools(snapshot)]),
      ]),
    },
    {
      heading: createMessage("live.clashes"),
      rows: listClashes(state).flatMap((entry) =>
        "clash" in entry.verdict
          ? [[describeEntry(ruleset, state, entry), entry.verdict.clash] as SheetSection["rows"][number]]
          : [],
      ),
    },
  ];
}
