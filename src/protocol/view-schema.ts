import type { AdventureViewSchema } from "../engine/adventure/view.ts";
import type { DocumentViewSchema } from "../engine/documents/documents.ts";
import type { TurnTimerViewSchema } from "../engine/turn-timer/rules.ts";
import type { EngineViewSchema } from "../engine/views/view-schema.ts";
import type { OnlineView, PeopleView, SeatRequestView } from "./messages.ts";

/** The keys that the host adds to every view. */
export interface HostViewSchema {
  people: PeopleView;
  online: OnlineView;
  screens?: number;
  seatRequests?: readonly SeatRequestView[];
}

/** A seat's whole view of a game whose own keys are those of `Schema`. */
export type SeatView<Schema, Options = object> = Schema &
  EngineViewSchema<Options> &
  DocumentViewSchema &
  AdventureViewSchema &
  TurnTimerViewSchema &
  HostViewSchema;

/** The result of reading `Key` from `View`. A key with an id can always be absent. */
export type FragmentValue<View, Key extends keyof View> =
  View[Key] | (Key extends `${string}/${string}` ? undefined : never);

type PrefixOf<Key> = Key extends `${infer Prefix}/${string}` ? Prefix : never;

/** Each `prefix` for which `View` declares the keys `prefix/<id>`. */
export type KeyPrefix<View> = PrefixOf<keyof View>;

/** The value type of the keys `Prefix/<id>`. */
export type PrefixValue<View, Prefix extends string> = View[`${Prefix}/${string}` & keyof View];
