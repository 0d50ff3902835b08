import type { TokenIcon } from "../../engine/characters/token-icons.ts";
import { type Reward, rewardSchema } from "../../engine/documents/design-schemas.ts";
import { type DesignRules, parseCharacter } from "../../engine/documents/dry-run.ts";
import { refuse } from "../../engine/refusal.ts";
import { parseInput } from "../../engine/validation/issues.ts";
import { createMessage, type Param } from "../../i18n/message.ts";
import { createChoiceType, flagType, foldKeyword, type ListColumn, type ListFormat, textType } from "./columns.ts";

/** What a game's columns may depend on at a table. */
export interface ListContext<Options = object> {
  options: Options;
  /** The designs of the binder's items. */
  items: readonly { name: string }[];
  /** The names of the world's currency. */
  currencyNames: readonly string[];
}

/** Describes one game's designs. Its `buildEntry` need not validate them. */
interface DesignFormat extends Omit<ListFormat<object>, "nameHeadings"> {
  /** For an NPC's preview: what its columns may set and its summary in the binder omits. */
  listDetails?(design: never): Param[];
}

/** The export `createListFormats` of games/<id>/ui/list-formats.ts, which is loaded only to paste a list. */
export type ListFormatFactory<Options = object> = (context: ListContext<Options>) => {
  npc: DesignFormat;
  item?: DesignFormat;
};

export interface PastedEntry {
  design: { name: string };
  icon?: TokenIcon;
  forSale?: boolean;
  reward?: Reward;
  details: Param[];
}

/** The names of each icon in the reader's language. */
export type IconLabels = Partial<Record<TokenIcon, string>>;

const NAME_HEADINGS = {
  item: ["item", "items", "object", "weapon", "gear", "equipment", "resource", "oggetto", "oggetti", "arma", "risorsa"],
  npc: ["npc", "npcs", "character", "creature", "monster", "extra", "png", "personaggio", "creatura", "mostro"],
};

const LISTING_COLUMNS: ListColumn[] = [
  {
    key: "forSale",
    headings: ["For sale", "In vendita", "shop", "in the shop", "bottega", "in bottega"],
    type: flagType,
  },
  { key: "isSecret", headings: ["Secret", "Segreto", "segreta", "not for sale", "non in vendita"], type: flagType },
];
const REWARD_COLUMN: ListColumn = {
  key: "reward",
  headings: ["Reward", "Ricompensa", "loot", "bottino"],
  type: textType,
};

export const backgroundColumn: ListColumn = {
  key: "background",
  headings: ["Background", "Storia", "description", "notes", "descrizione", "note"],
  type: textType,
  unlabelled: ["rest"],
};

/** Other words that an item's name may have for an icon. */
const ICON_SYNONYMS: Partial<Record<TokenIcon, string[]>> = {
  sword: ["sabre", "rapier", "blade", "sciabola", "stocco", "spadone"],
  dagger: ["knife", "coltello"],
  club: ["mace", "cudgel", "mazza", "randello"],
  armour: ["armor", "mail", "plate", "breastplate", "cotta", "corazza"],
  shield: ["buckler"],
  coat: ["cloak", "mantello"],
  potion: ["tonic", "elixir", "flask", "tonico", "elisir"],
  lantern: ["lamp", "torch", "lampada", "torcia"],
  wand: ["staff", "bastone"],
};

/** Icons that also match the end of a compound word, such as "longbow". */
const SUFFIX_ICON_PATTERN = /(?:crossbow|bow|sword|axe|hammer|book|coat|pistol)$/;

/** Adds the fields of a library entry to a game's `format`, and validates each design by the game's rules. */
export function createLibraryFormat(
  kind: "item" | "npc",
  format: DesignFormat,
  rules: DesignRules,
  iconLabels: IconLabels,
): ListFormat<PastedEntry> {
  const iconType = createChoiceType(
    Object.fromEntries(
      Object.entries(iconLabels).map(([icon, label]) => [icon, [label, ...(ICON_SYNONYMS[icon as TokenIcon] ?? [])]]),
    ),
    createMessage("list.expected.icon"),
  );
  function inferIcon(name: string) {
    const words = name.split(/[\s'’]+/).map(foldKeyword);
    const candidates = [name, ...words, ...words.flatMap((word) => SUFFIX_ICON_PATTERN.exec(word) ?? [])];
    return candidates.map(iconType.parse).find(Boolean) as TokenIcon | undefined;
  }
  const iconColumn: ListColumn = { key: "icon", headings: ["Icon", "Icona"], type: iconType };
  return {
    ...format,
    nameHeadings: NAME_HEADINGS[kind],
    columns: [...format.columns, ...(kind === "item" ? LISTING_COLUMNS : [REWARD_COLUMN]), iconColumn],
    buildEntry({ icon, forSale, isSecret, reward, ...values }) {
      const { game } = rules;
      const input = format.buildEntry(values);
      const design =
        kind === "npc"
          ? parseCharacter(rules, "addNpcs", { character: input })
          : parseInput(game.tabletop?.item ?? refuse("refusal.noItems"), input);
      return {
        design,
        details: format.listDetails?.(design as never) ?? [],
        icon: icon ?? inferIcon(design.name),
        forSale: isSecret ? false : (forSale ?? (isSecret === false || undefined)),
        reward: reward && parseInput(rewardSchema, { text: reward }),
      };
    },
  };
}
