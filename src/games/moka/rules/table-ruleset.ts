import type { Path, ValidationIssue } from "../../../engine/validation/issues.ts";
import { createMessage, joinWithDots, type Message } from "../../../i18n/message.ts";
import { getAttitudeLabel } from "../../ars/tabletop/rules/items.ts";
import { getDerivedValue, type TableRuleset } from "../../ars/tabletop/rules/ruleset.ts";
import { describeArt, describeRating, isThrown } from "./arts.ts";
import { describeMeasures, describeSize, findMaterialMultiplier } from "./body.ts";
import {
  endLesson,
  findLessonCommand,
  handleLearn,
  handleTeach,
  listLessonPrompts,
  validateEndLesson,
  validateStudy,
  validateTeach,
} from "./commands/lessons.ts";
import { awardExperience, handleRemeasure, handleReshape, setArt, setObject } from "./commands/overrides.ts";
import { computeRunDistance, handleRun, validateRun } from "./commands/run.ts";
import { describeTraitKind } from "./creation.ts";
import { evolve } from "./evolve.ts";
import { chooseMokaMeans } from "./means.ts";
import { narrate } from "./narrate.ts";
import { objectRules } from "./objects.ts";
import { mokaRuleset } from "./ruleset.ts";
import { mokaSchemas } from "./schemas.ts";
import type { Approach, MokaCharacter, MokaDesign, MokaFields, MokaOptions, MokaState } from "./state.ts";
import { MOKA_TERMS } from "./terms.ts";
import { invalidateView } from "./view-invalidation.ts";

export const mokaTableRuleset: TableRuleset = {
  ...mokaRuleset,
  schemas: mokaSchemas,
  playerHandlers: { run: handleRun, teach: handleTeach, learn: handleLearn, endLesson },
  magisterHandlers: { setArt, reshape: handleReshape, remeasure: handleRemeasure, setObject },
  applyAward: awardExperience,
  chooseMeans: chooseMokaMeans,
  isThrown,
  objects: objectRules,
  evolve,
  invalidateView,
  narrate,
  listPrompts: listLessonPrompts,
  findPendingCommand: findLessonCommand,

  reconcileScene({ characters }: MokaState) {
    for (const character of characters) character.lesson = null;
  },

  getRequestFields: ({ art, reason }: Approach & { reason?: string }) =>
    art ? { approach: { art }, reason: reason ?? describeArt(art) } : {},

  getRestMana: (character, { restMana }: MokaOptions) =>
    restMana === "pool" ? Math.floor(getDerivedValue(mokaRuleset, character, "mana") / 3) : undefined,

  validateSupported(design: Partial<MokaDesign>, options: MokaOptions) {
    const validateMaterial = ({ material }: { material?: string }, path: Path): ValidationIssue[] => {
      if (material === undefined || findMaterialMultiplier(options, material)) return [];
      const knownMaterials = {
        words: Object.keys(options.materials).map((materialName) => MOKA_TERMS.toMessageParam(materialName)),
        separator: ", ",
      };
      return [
        {
          path: [...path, "material"],
          message: createMessage("moka.fault.material", { material, known: knownMaterials }),
        },
      ];
    };
    return [
      ...validateMaterial(design, []),
      ...(design.items ?? []).flatMap((item, index) => validateMaterial(item, ["items", index])),
    ];
  },

  validateActions: (state: MokaState, character: MokaCharacter) => ({
    run: validateRun(state, character),
    teach: validateTeach(state, character),
    learn: validateStudy(character),
    endLesson: validateEndLesson(state, character),
  }),

  getMoveDistances: (character) => ({ run: computeRunDistance(mokaRuleset, character) }),

  getTokenFields: ({ size }: MokaCharacter) => ({ size, looks: createMessage("moka.sized.short", { size }) }),

  buildSheetSections: ({ race, size, material, traits, arts }: MokaDesign & MokaFields) => [
    {
      heading: race ? createMessage("moka.raceNamed", { race }) : createMessage("moka.race"),
      rows: [
        [createMessage("moka.size"), joinWithDots([describeSize(size), describeMeasures(size)])],
        [createMessage("moka.material"), createMessage("plain", { text: MOKA_TERMS.toMessageParam(material) })],
        ...traits.map((trait): [string, Message] => [trait.name, describeTraitKind(trait)]),
      ],
    },
    {
      heading: createMessage("moka.arts"),
      rows: arts.map((art) => [
        describeArt(art),
        createMessage("moka.artValue", {
          value: art.value,
          attitude: getAttitudeLabel(art.attitude),
          rating: describeRating(art.value),
        }),
      ]),
    },
  ],
};
