import {
  ChartPie,
  Clapperboard,
  Dices,
  Gem,
  Globe,
  type LucideIcon,
  ScrollText,
  UsersRound,
  VenetianMask,
  Waypoints,
} from "lucide-react";
import type { ComponentType } from "react";
import type { BinderCategory } from "../../../engine/documents/schemas.ts";
import { createComponentWithRules } from "./adventure/entry-points.tsx";
import { CounterEditor, CounterList } from "./aids/counters.tsx";
import { RollTableEditor, RollTableList } from "./aids/roll-tables.tsx";
import type { BinderAdapter } from "./binder-adapter.ts";
import { HandoutEditor } from "./handout-editor.tsx";
import { HandoutList } from "./handouts.tsx";
import { HeroEditor, HeroList } from "./library/heroes.tsx";
import { ItemList, LibraryItemEditor } from "./library/items.tsx";
import { LibraryNpcEditor, NpcList } from "./library/npcs.tsx";
import { SceneEditor } from "./scene-editor.tsx";
import { SceneList } from "./scenes.tsx";
import { WorldPage } from "./world/world-page.tsx";

type TabComponent = ComponentType<{ adapter: BinderAdapter }>;

interface BinderTab {
  /** Selects the messages `binder.<value>.all`, and for a list `.new` and `.empty`. */
  value: "world" | "adventure" | BinderCategory;
  icon: LucideIcon;
  Page: TabComponent;
  /** The dialog that creates an entry. */
  Editor?: TabComponent;
}

const AdventurePage = createComponentWithRules(
  async () => (await import("./adventure/adventure-page.tsx")).AdventurePage,
);

const TABS: BinderTab[] = [
  { value: "world", icon: Globe, Page: WorldPage },
  { value: "scene", icon: Clapperboard, Page: SceneList, Editor: SceneEditor },
  { value: "adventure", icon: Waypoints, Page: AdventurePage },
  { value: "hero", icon: UsersRound, Page: HeroList, Editor: HeroEditor },
  { value: "npc", icon: VenetianMask, Page: NpcList, Editor: LibraryNpcEditor },
  { value: "item", icon: Gem, Page: ItemList, Editor: LibraryItemEditor },
  { value: "handout", icon: ScrollText, Page: HandoutList, Editor: () => <HandoutEditor /> },
  { value: "rollTable", icon: Dices, Page: RollTableList, Editor: () => <RollTableEditor /> },
  { value: "counter", icon: ChartPie, Page: CounterList, Editor: () => <CounterEditor /> },
];

export const listTabs = ({ items }: BinderAdapter) =>
  TABS.filter(({ value }) => value !== "item" || items) as [BinderTab, ...BinderTab[]];
