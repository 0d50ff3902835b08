import { isUnknownPlayer, normalizeName } from "../../engine/characters/roster.ts";
import { getSignUpKey, type SignUp } from "../../engine/characters/sign-up.ts";
import type { PersonalData } from "../../engine/personal-data.ts";
import type { LiveState, Person } from "../../games/ars/live/rules/state.ts";
import type { RelatedEvent } from "../../protocol/campaigns.ts";
import type { Store, TableRecord } from "../../storage/store.ts";
import type { TableRegistry } from "../tables/table-registry.ts";
import { waitForTimeSlice } from "../time-slice.ts";

/** Normalised names. `player` is empty if it is unknown or erased. */
interface Participant {
  character: string;
  player: string;
  hasPersonalData: boolean;
}

function getPlayerName(data: unknown): string {
  const { player = "" } = (data ?? {}) as Partial<Person>;
  return isUnknownPlayer(player) ? "" : normalizeName(player);
}

/** Includes removed characters, whose players are retained for undo. Their `character` is empty. */
async function listParticipants(
  registry: TableRegistry,
  record: TableRecord,
  personal: PersonalData,
): Promise<Participant[]> {
  const host = await registry.getHost(record);
  const [names, approvedKeys] = await host.readState((_game, { play }) => {
    const { characters, signUpApprovals = {} } = play as LiveState;
    return [
      new Map(Object.values(characters).map(({ id, build }) => [id, build.name])),
      new Set(Object.keys(signUpApprovals).map(getSignUpKey)),
    ] as const;
  });
  // The player of an approved sign-up is already listed under its character.
  return [...new Set([...names.keys(), ...personal.keys()]).difference(approvedKeys)].map((id) => {
    const data = personal.get(id) as Partial<Person & SignUp> | undefined;
    const player = getPlayerName(data);
    const hasPersonalData = player !== "" || Boolean(data?.notes?.length);
    return { character: normalizeName(names.get(id) ?? data?.character?.name ?? ""), player, hasPersonalData };
  });
}

/**
 * Returns the other events of the same game that hold personal data on the people of `record`, oldest first. They are
 * found by their content, so this covers carried, imported and copied events alike.
 *
 * In an event of `authorizedIds` a player's name matches or, where a player is unknown, a character's. Any other event
 * must match on both names at once, so that guessing common names does not list strangers' events.
 */
export async function findRelatedEvents(
  store: Store,
  registry: TableRegistry,
  record: TableRecord,
  authorizedIds: ReadonlySet<string>,
): Promise<RelatedEvent[]> {
  const participants = await listParticipants(registry, record, await store.getPersonalData(record.id));
  const byPlayer = Map.groupBy(
    participants.filter(({ player }) => player !== ""),
    ({ player }) => player,
  );
  const byCharacter = Map.groupBy(
    participants.filter(({ character }) => character !== ""),
    ({ character }) => character,
  );
  const matchesBothNames = ({ player, character }: Participant) =>
    byPlayer.get(player)?.some((participant) => participant.character === character);
  const matchesEitherName = ({ player, character }: Participant) =>
    byPlayer.has(player) ||
    byCharacter.get(character)?.some((participant) => participant.player === "" || player === "");

  const related: RelatedEvent[] = [];
  for (const candidate of await store.listTables()) {
    if (candidate.game !== record.game || candidate.id === record.id) continue;
    await waitForTimeSlice();
    const isAuthorized = authorizedIds.has(candidate.id);
    const personal = await store.getPersonalData(candidate.id);
    // Opening an event costs far more than reading its players.
    if (!personal.values().some((data) => isAuthorized || byPlayer.has(getPlayerName(data)))) continue;
    const playerCount = (await listParticipants(registry, candidate, personal))
      .filter(({ hasPersonalData }) => hasPersonalData)
      .filter(isAuthorized ? matchesEitherName : matchesBothNames).length;
    const { id, name, createdAt } = candidate;
    if (playerCount > 0) related.push({ name, createdAt, playerCount, table: isAuthorized ? id : undefined });
  }
  return related.sort((left, right) => left.createdAt - right.createdAt);
}
