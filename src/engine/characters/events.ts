import { EVERYONE, MAGISTER } from "../audience.ts";
import { createGroupedLogLines, createLogLines, type LogLine } from "../log/entry.ts";
import { getById, omitById } from "../lookup.ts";
import { type CastMember, getOwnerAudience, getVisibilityAudience, type Role } from "./member.ts";
import { listSeats } from "./players.ts";
import type { TokenIcon } from "./token-icons.ts";

export type CastEvent<Character extends CastMember = CastMember> =
  | { type: "characterAdded"; character: Character }
  | { type: "characterRemoved"; who: string }
  | { type: "characterRevealed"; who: string }
  | { type: "characterHidden"; who: string }
  | ({ type: "characterSeated"; who: string } & Role)
  | { type: "characterRenamed"; who: string; name: string }
  | { type: "backgroundWritten"; who: string; background: string }
  /** An empty `secretAim` removes it. */
  | { type: "secretAimSet"; who: string; secretAim: string }
  /** The events that follow it in the entry give the reward of `who` to the characters in `to`. */
  | { type: "rewardGranted"; who: string; to: string[] }
  /** An omitted field is unchanged, and null removes it. */
  | { type: "portraitSet"; who: string; portrait?: string | null; icon?: TokenIcon | null };

export function isCastEvent<Event extends { type: string }>(
  event: Event,
): event is Extract<Event, { type: CastEvent["type"] }> {
  // Called for every event of a simulated fight, where a switch is several times faster than a set lookup.
  switch (event.type as CastEvent["type"]) {
    case "characterAdded":
    case "characterRemoved":
    case "characterRevealed":
    case "characterHidden":
    case "characterSeated":
    case "characterRenamed":
    case "backgroundWritten":
    case "portraitSet":
    case "secretAimSet":
    case "rewardGranted":
      return true;
    default:
      return false;
  }
}

/**
 * `characterSeated` counts, because it discloses the character's sheet to the seat. So does taking any ready-made hero,
 * with or without a secret aim, since a difference would tell which ones have an aim.
 */
export function isRevealingCastEvent(event: { type: string }): boolean {
  const castEvent = event as CastEvent;
  if (castEvent.type === "characterAdded") return castEvent.character.preset !== undefined;
  return ["characterRevealed", "characterSeated", "rewardGranted"].includes(castEvent.type);
}

function applyPortrait(character: CastMember, { portrait, icon }: Extract<CastEvent, { type: "portraitSet" }>): void {
  if (portrait) character.portrait = portrait;
  else if (portrait === null) delete character.portrait;
  if (icon) character.icon = icon;
  else if (icon === null) delete character.icon;
}

/** Undo skips these, so their character may no longer exist. It skips `characterSeated` only if `isHeroHandover`. */
const UNDO_EXEMPT_EVENT_TYPES: ReadonlySet<CastEvent["type"]> = new Set([
  "backgroundWritten",
  "portraitSet",
  "secretAimSet",
  "characterSeated",
]);

/** `onLeavePlay` is called just before a character is hidden or removed, to clear any game state that refers to it. */
export function evolveCast<Character extends CastMember>(
  state: { characters: Character[] },
  event: CastEvent<CastMember>,
  onLeavePlay: (character: Character) => void,
): void {
  if (event.type === "characterAdded") {
    state.characters.push(event.character as Character);
    return;
  }
  if (UNDO_EXEMPT_EVENT_TYPES.has(event.type) && !state.characters.some(({ id }) => id === event.who)) return;
  const character = getById(state.characters, event.who);
  switch (event.type) {
    case "characterRemoved":
      onLeavePlay(character);
      state.characters = omitById(state.characters, character.id);
      return;
    case "characterHidden":
      onLeavePlay(character);
      character.hidden = true;
      return;
    case "characterRevealed":
      // Move it to the end of the list, since an earlier index would leak when it was added.
      state.characters = [...omitById(state.characters, character.id), character];
      character.hidden = false;
      return;
    case "characterSeated":
      character.seat = event.seat;
      if (event.partners) character.partners = event.partners;
      else delete character.partners;
      if (event.reserved) character.reserved = true;
      else delete character.reserved;
      return;
    case "characterRenamed":
      character.name = event.name;
      return;
    case "backgroundWritten":
      character.background = event.background;
      return;
    case "portraitSet":
      applyPortrait(character, event);
      return;
    case "secretAimSet":
      if (event.secretAim) character.secretAim = event.secretAim;
      else delete character.secretAim;
      return;
    case "rewardGranted":
      character.isRewardGranted = true;
      return;
  }
}

export function narrateCast(state: { characters: readonly CastMember[] }, event: CastEvent): LogLine[] {
  if (event.type === "backgroundWritten" || event.type === "portraitSet") return [];
  const member = event.type === "characterAdded" ? event.character : getById(state.characters, event.who);
  const [audience, characterName] = [getVisibilityAudience(member), member.name];
  switch (event.type) {
    case "characterAdded": {
      const key = member.hidden ? "cast.log.lurks" : "cast.log.arrived";
      return createGroupedLogLines(audience, [key, `${key}.many`], characterName);
    }
    case "characterRevealed":
      return createGroupedLogLines(EVERYONE, ["cast.log.arrived", "cast.log.arrived.many"], characterName);
    // Hiding must be indistinguishable from removal to the players.
    case "characterRemoved":
    case "characterHidden":
      return createGroupedLogLines(audience, ["cast.log.left", "cast.log.left.many"], characterName);
    case "characterSeated":
      if (!member.npc && !event.seat && !event.reserved)
        return createLogLines(audience, "cast.log.freed", { who: characterName }, "quiet");
      if (event.partners) {
        const players = { list: listSeats(event).map((seat) => ({ seat })) };
        return createLogLines(audience, "cast.log.shared", { who: characterName, players }, "quiet");
      }
      return createLogLines(
        audience,
        "cast.log.seated",
        { who: characterName, player: { seat: event.seat ?? MAGISTER } },
        "quiet",
      );
    case "characterRenamed":
      return createLogLines(audience, "cast.log.renamed", { who: characterName, name: event.name }, "quiet");
    case "secretAimSet":
      return createLogLines(getOwnerAudience(member), "cast.log.secretAim", { who: characterName }, "quiet");
    case "rewardGranted": {
      // The NPC is not named, since it may be hidden.
      const to = { list: event.to.map((id) => getById(state.characters, id).name) };
      const text = member.reward?.text;
      return [
        ...createLogLines(EVERYONE, "cast.log.reward", { to }, "good"),
        ...(text ? createLogLines(EVERYONE, "cast.log.rewardText", { text }, "story") : []),
      ];
    }
  }
}
