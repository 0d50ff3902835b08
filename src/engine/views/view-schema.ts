import type { Message } from "../../i18n/message.ts";
import type { Difficulty } from "../adventure/rules.ts";
import type { SeatId } from "../audience.ts";
import type { CastViewSchema, MemberView } from "../characters/member.ts";
import type { Prompt } from "../game.ts";
import type { SettingViewSchema } from "../scenes/setting.ts";
import type { TableSettings } from "../table-state.ts";

// A view schema is an interface that maps each key of a view to the type of its value. A key without an id is optional
// if a seat's view can lack it.

/** The keys that the engine produces for every game. */
export interface EngineViewSchema<Options = object> {
  table: TableView;
  options: Options;
  [key: `prompt/${string}`]: PromptView;
  [key: `undo/${string}`]: UndoView;
  [key: `revision/${string}`]: string;
}

/** The keys that every tabletop game's `view` produces. The game's own schema extends it. */
export interface TabletopViewSchema<Token extends MemberView = MemberView>
  extends SettingViewSchema,
    CastViewSchema<Token> {}

/** The view fragment "table". */
interface TableView extends TableSettings {
  game: string;
  players: SeatId[];
  paused: boolean;
  /** Both are set at a table with no Magister. */
  owner?: SeatId;
  difficulty?: Difficulty;
}

/** The view fragments "prompt/<id>". */
export type PromptView = Omit<Prompt, "audience">;

/** The view fragments "undo/<seat>". */
export interface UndoView {
  entry: string;
  /** The sender of the command. */
  seat: SeatId;
  commandType?: string | undefined;
  text: Message | null;
}
