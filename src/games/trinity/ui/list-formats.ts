import { refuse } from "../../../engine/refusal.ts";
import {
  createChoiceType,
  createListType,
  integerType,
  type ListColumn,
  textType,
  type ValueType,
} from "../../../formats/list/columns.ts";
import { backgroundColumn, type ListFormatFactory } from "../../../formats/list/library-formats.ts";
import { createMessage } from "../../../i18n/message.ts";
import { BLANK_NPC } from "../rules/blank-designs.ts";
import { validateResource } from "../rules/character/creation.ts";
import { DIE_NAMES } from "../rules/dice.ts";
import type { CharacterDesign, ResourceDesign } from "../rules/schemas.ts";

const APPROACH_HEADINGS = {
  force: ["Force", "Forza"],
  grace: ["Grace", "Grazia"],
  speed: ["Speed", "Velocità"],
} as const;
const ATTRIBUTE_HEADINGS = {
  physicality: ["Physicality", "Fisico"],
  intellect: ["Intellect", "Intelletto"],
  sociality: ["Sociality", "Socialità"],
} as const;

const describeExample = (en: string, it = en) => createMessage("list.expected.like", { example: { en, it } });
const dieType: ValueType = {
  expected: describeExample("d8"),
  parse: (text) => DIE_NAMES.find((die) => die === text.toLowerCase().replace(/^1(?=d)/, "")),
};

const createColumns = (
  headingsByKey: Record<string, ListColumn["headings"]>,
  type: ValueType,
  unlabelled?: ListColumn["unlabelled"],
): ListColumn[] => Object.entries(headingsByKey).map(([key, headings]) => ({ key, headings, type, unlabelled }));

/** Parses a name and its die: "Leg-breaker d6". */
function parseResource(text: string) {
  const [, name, dieText = ""] = /^(.+)\s\(?([^\s()]+)\)?$/.exec(text) ?? [];
  const die = dieType.parse(dieText);
  return die && { name, kind: "experience", die };
}

export const createListFormats: ListFormatFactory = () => ({
  item: {
    columns: [
      { key: "die", headings: ["Die", "Dado", "dice"], type: dieType, unlabelled: ["distinct"] },
      {
        key: "kind",
        headings: ["Kind", "Tipo", "type"],
        type: createChoiceType({ material: ["materiale"], experience: ["esperienza"], personal: ["personale"] }),
        unlabelled: ["distinct"],
      },
      ...createColumns(APPROACH_HEADINGS, dieType),
      { key: "uses", headings: ["Uses", "Usi"], type: integerType },
      { key: "purpose", headings: ["Purpose", "Scopo"], type: textType, unlabelled: ["rest"] },
    ],
    examples: {
      en: "Lockpicks d8\nCudgel, force d6, to wound\nSmoke bomb, d10, 2 uses",
      it: "Grimaldelli d8\nRandello, forza d6, per ferire\nFumogeno, d10, 2 usi",
    },
    buildEntry(values) {
      const resource = { kind: "material", ...values } as ResourceDesign;
      const issueKey = validateResource(resource);
      return issueKey ? refuse(issueKey, { name: resource.name }) : resource;
    },
  },
  npc: {
    columns: [
      ...createColumns(APPROACH_HEADINGS, integerType, ["ordered"]),
      ...createColumns(ATTRIBUTE_HEADINGS, dieType, ["ordered"]),
      { key: "determination", headings: ["Determination", "Determinazione"], type: integerType },
      {
        key: "resources",
        headings: ["Resources", "Risorse", "resource", "risorsa"],
        type: createListType(parseResource, describeExample("Leg-breaker d6", "Spaccaossa d6")),
        unlabelled: ["rest"],
      },
      backgroundColumn,
    ],
    examples: {
      en: "Thug 2/1/1 d6/d4/d4, Leg-breaker d6\nClerk 1/2/2",
      it: "Sgherro 2/1/1 d6/d4/d4, Spaccaossa d6\nScrivano 1/2/2",
    },
    listDetails: ({ physicality, intellect, sociality, resources = [] }: CharacterDesign) => [
      `${physicality}/${intellect}/${sociality}`,
      ...resources.map(({ name, die }) => `${name} ${die}`),
    ],
    buildEntry: (values) => ({ ...BLANK_NPC, ...values }),
  },
});
