import type { ComponentType, ReactNode } from "react";
import type { RewardAmount } from "../../../engine/characters/member.ts";
import type { Setting } from "../../../engine/scenes/setting.ts";
import type { Message } from "../../../i18n/message.ts";
import type { NpcGroup } from "../cast/add-dialogs.tsx";
import type { CharacterTemplate, FormProps, Named } from "../cast/character-template.ts";

export interface ItemEditorProps<Item> {
  /** Undefined for a new item. */
  design?: Item;
  /** Returns whether `design` was accepted, in which case the dialog closes. */
  onDone(design: Item): boolean | Promise<boolean>;
  /** The library entry's own fields, which follow the item's name. */
  children?: ReactNode;
}

interface ItemAdapter<Item> {
  useItemDescriber?(): (item: Item) => ReactNode;
  /** Defined if the game has a shop, and therefore a currency. */
  usePriceFormatter?(): (item: Item) => string;
  /** Defined if a design has a picture of its own, so that its entry needs no icon. */
  renderPicture?(item: Item): ReactNode;
  Editor: ComponentType<ItemEditorProps<Item>>;
}

interface TestAdapter {
  emptyTest: object;
  Fields(props: FormProps<object>): ReactNode;
}

/** The game-specific parts of the binder. `Scene` has the fields of the game's `openScene` command. */
export interface BinderAdapter<Scene = Partial<Setting>, Character extends Named = Named, Item extends Named = Named> {
  emptyScene: Scene;
  /** The field of a scene that lists its NPCs. */
  castKey: string;
  useNpcTemplate(): CharacterTemplate<Character>;
  /** Returns the template of a ready-made hero, under the table's house rules unless `isWaived`. */
  useHeroTemplate(isWaived: boolean, design?: Character): CharacterTemplate<Character>;
  /** Returns the amounts that a reward may have. If omitted, there are none. */
  useRewardAmounts?(): readonly RewardAmount[];
  /** Whether the game's `createCharacter` takes `waive`. */
  canWaiveCreation?: boolean;
  /** Game-specific fields of an NPC group other than its design, such as its side. */
  GroupFields?(props: FormProps<object>): ReactNode;
  /** Whether an NPC that is added to `scene` is hidden by default. If omitted, it is. */
  hidesNewNpcs?(scene: Scene): boolean;
  /** Fields for everything in a scene except its text, cast and handouts. */
  SceneFields: ComponentType<FormProps<Scene>>;
  /** Removes empty entries from `scene` before it is saved. */
  normalizeScene?(scene: Scene): Scene;
  /** Returns the id of the picture of the map of `scene`, or a miniature plan of it. */
  getMapThumbnail?(scene: Scene): { picture?: string; plan?: ReactNode };
  items?: ItemAdapter<Item>;
  /** The form of a choice's test, which has the fields of the game's `testSchema`. */
  test?: TestAdapter;
  /** Lists the names by which an adventure can refer to the doors and things of `scene`. */
  listSceneNames?(scene: Scene): { doors?: string[]; things?: string[] };
  /** The game's own `data-control` values, which a hint may be shown beside, with their labels. */
  hintControls?: Record<string, Message["key"]>;
  /** Returns the game's own label for an enum's `option` in the command field `key`, if it has one. */
  getOptionLabelKey?(key: string, option: string): Message["key"] | undefined;
}

/** For the screens of the Items tab, which exists only if the game has items. */
export const getItemAdapter = ({ items }: BinderAdapter) => items as ItemAdapter<Named>;

export const hasShop = ({ items }: BinderAdapter) => items?.usePriceFormatter !== undefined;

export const getSceneCast = ({ castKey }: BinderAdapter, scene: object) =>
  (scene as Record<string, NpcGroup[] | undefined>)[castKey] ?? [];
