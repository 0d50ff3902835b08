import { isSameName } from "../../../engine/lookup.ts";
import type { Suit } from "./cards.ts";
import { TERMS } from "./terms.ts";

/** A named number: a row of a table, or one part of a sum. */
export interface Term {
  name: string;
  value: number;
}

export interface AimRow extends Term {
  /** The condition that a success applies to the target. */
  condition: string;
  /** That condition takes its bearer out of the story. */
  final?: boolean;
}

export interface Attribute {
  name: string;
  suit: Suit;
}

export const RANDOMISERS = ["none", "cards", "scissors", "coins"] as const;
export type Randomiser = (typeof RANDOMISERS)[number];

export interface Options {
  randomiser: Randomiser;
  /** The default for a ruling's `secret`. */
  secretDifficulties: boolean;
  difficulties: Term[];
  /** The maximum margin of a critical failure, and the minimum margins of a success and a critical success. */
  results: { criticalFailure: number; success: number; criticalSuccess: number };
  aims: AimRow[];
  importances: Term[];
  /** What a new opening adds to the difficulty. */
  opening: number;
  attributes: (Attribute & { specialised?: string[] })[];
  /** The number of seats, including the GM's, from which a second deck is used. */
  twoDecksFrom: number;
}

export const STANDARD_OPTIONS: Options = {
  randomiser: "none",
  secretDifficulties: false,
  difficulties: [
    { name: "Very easy", value: -2 },
    { name: "Easy", value: -1 },
    { name: "Average", value: 0 },
    { name: "Hard", value: 1 },
    { name: "Very hard", value: 2 },
    { name: "Extreme", value: 4 },
    { name: "Legendary", value: 6 },
  ],
  results: { criticalFailure: -3, success: 0, criticalSuccess: 3 },
  aims: [
    { name: "Scare off", value: 0, condition: "Scared off" },
    { name: "Disarm", value: 0, condition: "Disarmed" },
    { name: "Wound", value: 1, condition: "Wounded" },
    { name: "Kill", value: 3, condition: "Dead", final: true },
  ],
  importances: [
    { name: "Goon", value: -2 },
    { name: "Ordinary", value: 0 },
    { name: "Major", value: 2 },
  ],
  opening: -1,
  attributes: [
    { name: "Physique", suit: "spades" },
    { name: "Coordination", suit: "clubs" },
    { name: "Intellect", suit: "diamonds" },
    { name: "Presence", suit: "hearts" },
  ],
  twoDecksFrom: 5,
};

/** Limits beyond which input is refused or the oldest element is evicted. */
export const ARC_LIMITS = { rows: 20, characteristics: 40, marks: 20, value: 99, openPanels: 300, finishedPanels: 24 };

export function findByName<Row extends { name: string }>(rows: readonly Row[], name: string): Row | undefined {
  return rows.find((row) => isSameName(row.name, name)) ?? rows.find((row) => TERMS.isSameTerm(row.name, name));
}

export function removeByName<Row extends { name: string }>(rows: readonly Row[], name: string): Row[] {
  return rows.filter((row) => !isSameName(row.name, name));
}

/** Returns the first duplicate in `names`. */
export function findDuplicateName(names: readonly string[]): string | undefined {
  return names.find((name, index) => names.findIndex((otherName) => isSameName(otherName, name)) < index);
}

/** Returns the base difficulties in ascending order of value, since the table's editor only appends rows. */
export const listSortedBases = ({ difficulties }: Options) =>
  difficulties.toSorted((first, second) => first.value - second.value);

/** Returns the base difficulty nearest to `value`: the first, among equals. */
export function findNearestBase({ difficulties }: Options, value: number): Term {
  const getDistance = (row: Term) => Math.abs(row.value - value);
  return difficulties.reduce((nearest, row) => (getDistance(row) < getDistance(nearest) ? row : nearest));
}

/** Returns the base difficulty nearest to 0, which is Average by default. */
export const getDefaultBase = (options: Options) => findNearestBase(options, 0);

/** Each base attribute, followed by those specialised from it, which share its suit. */
export function listAttributes({ attributes }: Pick<Options, "attributes">): Attribute[] {
  return attributes.flatMap(({ name, suit, specialised = [] }) =>
    [name, ...specialised].map((attributeName) => ({ name: attributeName, suit })),
  );
}

/** Returns the attribute to use when the GM specifies none. */
export function findFirstTickedAttribute(options: Options, ticks: readonly Term[]): Attribute | undefined {
  const attributes = listAttributes(options);
  return ticks.flatMap((tick) => findByName(attributes, tick.name) ?? [])[0];
}
