import type { DeskAdapter } from "../../ars/live/ui/adapter.ts";
import { createDeskScreens } from "../../ars/live/ui/screens.tsx";
import { HEROES, ITEMS } from "../content/content.ts";
import { STARTING_ITEMS } from "../rules/creation.ts";
import { formatBackground, mokaLiveRuleset } from "../rules/ruleset.ts";
import { getExperience } from "../rules/stats.ts";
import type { Build, Item, MokaCondition } from "../rules/types.ts";
import { BuildFields, Summary } from "./builder.tsx";
import { CallButtons } from "./call-buttons.tsx";
import { ReadDialog } from "./card-dialogs.tsx";
import { Costume, Deeds, ItemActions } from "./deeds.tsx";
import { CardFields, ItemFields, OptionFields } from "./fields.tsx";
import { Health, Timers } from "./health.tsx";
import { AdjustDialog, FateQuestion } from "./rulings.tsx";

const adapter: DeskAdapter<Build, MokaCondition, Item> = {
  ruleset: mokaLiveRuleset,
  loadRoster: async () => (await import("../rules/roster.ts")).roster,
  loadGame: async () => (await import("../rules/index.ts")).mokaLive,
  blankDesign: { name: "", experience: 1, arts: [], items: STARTING_ITEMS },
  readyMade: HEROES,
  items: Object.values(ITEMS),
  ruleHeading: "Wounds",
  hasExperience: true,
  getBackground: formatBackground,
  getEarnedBuild: (character) => ({ ...character.build, experience: getExperience(character) }),
  // A build includes 1 experience for attending its event.
  getNextEventBuild: (character) => ({ ...character.build, experience: getExperience(character) + 1 }),
  Summary,
  BuildFields,
  ItemFields,
  CardFields,
  Health,
  Costume,
  Deeds,
  Calls: CallButtons,
  Timers,
  ReadDialog,
  AdjustDialog,
  ItemActions,
  fate: {
    isAwaited: ({ condition }) => condition.awaitsFate,
    Question: FateQuestion,
    livesLabel: "mokaLive.ui.fate.lives",
    buildFateDeed: (characterId, dies) => ({ type: "ruleOnFate", who: characterId, dies }),
  },
};

export const screens = createDeskScreens(adapter, OptionFields);
