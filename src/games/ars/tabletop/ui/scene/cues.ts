import type { ClientState } from "../../../../../client/connection/table-client.ts";
import type { VisibleLogLine } from "../../../../../engine/log/entry.ts";
import { isSameSpace, type Space } from "../../../../../map/grid.ts";
import { castView, listFragments } from "../../../../../web/features/table/session-context.ts";
import { PARTY } from "../../rules/state.ts";
import type { ArsViewSchema, TokenView } from "../../rules/view.ts";

export interface Impact {
  pieceId: string;
  kind: "damage" | "healing" | "miss" | "death";
  /** Undefined if the log does not give it. */
  amount?: number | undefined;
}

export type Outcome = "fightStarted" | "fightEnded" | "victory" | "success" | "defeat";

/** What one update of a view is displayed with. */
export interface Cues {
  moves: { token: TokenView; from: Space; to: Space }[];
  /** Ids of the tokens that came into view. */
  arrivals: string[];
  impacts: Impact[];
  outcome: Outcome | undefined;
}

export type ClientSnapshot = Pick<ClientState, "connection" | "fragments" | "log">;

/** Reads an impact from a log line, which refers to its piece by name. */
function parseImpact({ text: { key, params = {} } }: VisibleLogLine): [unknown, Impact["kind"], unknown?] | undefined {
  switch (key) {
    case "ars.log.damage":
    case "ars.log.damageArmour":
      return [params.who, "damage", params.amount];
    case "ars.log.healed":
    case "ars.log.tended":
      return [params.who, "healing", params.count];
    case "ars.log.melee":
    case "ars.log.ranged":
      return params.succeeded ? undefined : [params.target, "miss"];
    case "ars.log.died":
      return [params.who, "death"];
    default:
      return undefined;
  }
}

/**
 * Compares consecutive states of a client. It reads only the seat's view and log, so it discloses nothing more than they
 * do. Returns undefined across a connection or a change of scene, where the difference is not one event.
 */
export function findCues(previous: ClientSnapshot, next: ClientSnapshot): Cues | undefined {
  const [before, after] = [castView<ArsViewSchema>(previous.fragments), castView<ArsViewSchema>(next.fragments)];
  const isContinuous = previous.connection === "online" && before["revision/scene"] === after["revision/scene"];
  if (!isContinuous || (before === after && previous.log === next.log)) return undefined;

  const tokens = listFragments(after, "token");
  const cues: Cues = { moves: [], arrivals: [], impacts: [], outcome: undefined };
  for (const token of tokens) {
    const [from, to] = [before[`token/${token.id}`]?.at, token.at];
    if (from === undefined) cues.arrivals.push(token.id);
    else if (from && to && !isSameSpace(from, to)) cues.moves.push({ token, from, to });
  }

  // Older items are prepended when the log is scrolled, and an undo can remove the last ones.
  const previousIds = new Set(previous.log.map(({ id }) => id));
  const items = next.log.slice(next.log.findLastIndex(({ id }) => previousIds.has(id)) + 1);
  if (items.some(({ undoes }) => undoes)) return cues;
  // Things can share a name, so one that has changed is preferred.
  const things = listFragments(after, "thing");
  const pieces = [...tokens, ...things.filter((thing) => thing !== before[`thing/${thing.id}`]), ...things];
  for (const logLine of items.flatMap(({ lines }) => lines)) {
    const [name, kind, amount] = parseImpact(logLine) ?? [];
    const piece = kind && pieces.find((candidate) => candidate.name === name);
    if (piece && amount !== 0) cues.impacts.push({ pieceId: piece.id, kind, amount: amount as number | undefined });
  }

  const { fight, ending } = after.scene;
  const isFightWon =
    before.scene.fight &&
    !fight &&
    cues.impacts.some(({ kind }) => kind === "death") &&
    tokens.every(({ side, fallen, hidden }) => side === PARTY || fallen || hidden);
  if (ending && ending !== before.scene.ending) cues.outcome = ending;
  else if (isFightWon) cues.outcome = "victory";
  else if (!fight !== !before.scene.fight) cues.outcome = fight ? "fightStarted" : "fightEnded";
  return cues;
}
