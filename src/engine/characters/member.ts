import { type Audience, EVERYONE, getPrivateAudience, MAGISTER, MAGISTER_ONLY, type SeatId } from "../audience.ts";
import type { Reward } from "../documents/design-schemas.ts";
import type { ViewFragment } from "../views/view-fragment.ts";
import { isPlayedBy, listSeats, type Players } from "./players.ts";
import type { TokenIcon } from "./token-icons.ts";

/** The fields that a character has in every game. */
export interface CastMember extends Players {
  id: string;
  name: string;
  background: string;
  npc: boolean;
  /** Marks a hero that the Magister plays for someone with no device. No player may claim it. */
  reserved?: true;
  /** Whether it is visible only to the Magister. */
  hidden: boolean;
  /** The id of an image, available to every seat that can see the character. */
  portrait?: string;
  /** Displayed if there is no portrait. */
  icon?: TokenIcon;
  /** The id of the ready-made hero that it was created from. */
  preset?: string;
  /** Visible to its seat and the Magister. */
  secretAim?: string;
  /** Visible to the Magister. */
  reward?: Reward;
  isRewardGranted?: true;
}

/** The numeric fields of a reward. */
export const REWARD_AMOUNTS = ["coins", "experience"] as const;
export type RewardAmount = (typeof REWARD_AMOUNTS)[number];

/** The fields that have fragments of their own, and are in neither a token nor a sheet. */
export type PrivateMemberField = "background" | "secretAim" | "reward" | "isRewardGranted";

export function omitPrivateFields<Member extends CastMember>(member: Member): Omit<Member, PrivateMemberField> {
  const { background: _background, secretAim: _aim, reward: _reward, isRewardGranted: _isGranted, ...rest } = member;
  return rest;
}

/** The Magister's view fragments "reward/<id>". */
interface RewardView {
  /** The id of the NPC. */
  who: string;
  reward: Reward;
  isGranted: boolean;
}

export type Role = Pick<CastMember, "seat" | "partners" | "reserved">;

/** The fields sent to every seat that can see a character. A game extends them in its "token/<id>" fragments. */
export interface MemberView extends Omit<CastMember, PrivateMemberField> {
  /** Whether it is dead, defeated or otherwise permanently out of play, so that its player may take another. */
  fallen: boolean;
}

/** Returns the audience that may know that the character exists. */
export const getVisibilityAudience = ({ hidden }: Pick<CastMember, "hidden">): Audience =>
  hidden ? MAGISTER_ONLY : EVERYONE;

/** Returns the audience that may read the character's sheet. */
export const getOwnerAudience = (member: Players): Audience =>
  member.partners ? [MAGISTER, ...listSeats(member)] : getPrivateAudience(member.seat);

/** Returns the first seat of `subject` that is in `players`, or `MAGISTER` if there is none. */
export function getControllingSeat({ seat, partners }: Players, players: readonly SeatId[]): SeatId {
  if (seat !== null && players.includes(seat)) return seat;
  return partners?.find((partner) => players.includes(partner)) ?? MAGISTER;
}

/** Like `isPlayedBy`, and true for `MAGISTER` if no player of `subject` is in `players`. */
export const isControlledBy = (subject: Players, seat: SeatId, players: readonly SeatId[]) =>
  seat === MAGISTER ? getControllingSeat(subject, players) === MAGISTER : isPlayedBy(subject, seat);

/**
 * Whether any player may claim `member`: a hero that the Magister created and did not reserve, or whose player has
 * left.
 */
export function isUnclaimed(member: Role & Pick<MemberView, "npc" | "fallen">, players: readonly SeatId[]): boolean {
  return !member.npc && !member.fallen && !member.reserved && getControllingSeat(member, players) === MAGISTER;
}

/** Builds the view fragments that every character has: its token, extended with `extraFields`, and its private fields. */
export function buildMemberFragments<Shown extends object>(
  member: CastMember,
  fallen: boolean,
  extraFields: Shown,
): ViewFragment<CastViewSchema<MemberView & Shown>>[] {
  const { id, name, npc, seat, hidden, portrait, icon, preset, secretAim, reward } = member;
  const token: MemberView & Shown = { id, name, npc, seat, hidden, fallen, ...extraFields };
  if (portrait) token.portrait = portrait;
  if (icon) token.icon = icon;
  if (member.partners) token.partners = member.partners;
  if (member.reserved) token.reserved = true;
  if (preset) token.preset = preset;
  const fragments: ViewFragment<CastViewSchema<MemberView & Shown>>[] = [
    { key: `token/${id}`, audience: getVisibilityAudience(member), value: token },
    { key: `background/${id}`, audience: getOwnerAudience(member), value: member.background },
  ];
  if (secretAim) fragments.push({ key: `secretAim/${id}`, audience: getOwnerAudience(member), value: secretAim });
  if (reward) {
    const value = { who: id, reward, isGranted: member.isRewardGranted === true };
    fragments.push({ key: `reward/${id}`, audience: MAGISTER_ONLY, value });
  }
  return fragments;
}

export interface CastViewSchema<Token extends MemberView = MemberView> {
  [key: `token/${string}`]: Token;
  [key: `background/${string}`]: string;
  [key: `secretAim/${string}`]: string;
  [key: `reward/${string}`]: RewardView;
}
