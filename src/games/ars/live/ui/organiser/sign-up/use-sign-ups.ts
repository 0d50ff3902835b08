import { getRosterIdentity } from "../../../../../../engine/characters/roster.ts";
import type { SignUpStatus } from "../../../../../../engine/characters/sign-up.ts";
import { foldCase } from "../../../../../../util/text.ts";
import type { SignUpView } from "../../../rules/organiser-view.ts";
import { getSignUpStatus } from "../../../rules/sign-up/review.ts";
import type { CharacterView } from "../../../rules/view.ts";
import { useLiveEvent } from "../../event-hooks.ts";
import { useViewFragments } from "../../view-hooks.ts";

export interface SignUpRow {
  signUp: SignUpView;
  status: SignUpStatus;
  /** The character that an approval revises: the sign-up's own, or else one with the same name and player. */
  target: CharacterView | undefined;
}

/** Returns every sign-up, the oldest submission first. */
export function useSignUps(): SignUpRow[] {
  const { characters } = useLiveEvent();
  const signUps = useViewFragments("signUp");
  if (signUps.length === 0) return [];
  const byIdentity = new Map(
    [...characters.values()].map((character) => [getRosterIdentity(character.player, character.build.name), character]),
  );
  return signUps
    .map((signUp) => {
      const { approval, player, character } = signUp;
      const ownCharacter = characters.get(approval?.who ?? "");
      const target = approval ? ownCharacter : byIdentity.get(getRosterIdentity(player, character.name));
      return { signUp, status: getSignUpStatus(signUp, approval, ownCharacter), target };
    })
    .sort((left, right) => left.signUp.sentAt - right.signUp.sentAt);
}

/** Returns what waits for approval. An unapproved character is left out while its player's change waits. */
export function useApprovalQueue() {
  const { characters } = useLiveEvent();
  const signUps = useSignUps().filter(
    ({ signUp, status }) => status === "waiting" && signUp.approval?.version !== signUp.version,
  );
  const targetIds = new Set(signUps.map(({ signUp }) => signUp.approval?.who));
  const unapproved = [...characters.values()].filter(({ id, approved }) => !approved && !targetIds.has(id));
  return { signUps, characters: unapproved };
}

/** Returns a predicate for whether several characters would have a name once `signUps` are approved. */
export function useNamesakeCheck(signUps: readonly SignUpRow[]): (name: string) => boolean {
  const namesById = new Map([...useLiveEvent().characters].map(([id, { build }]) => [id, build.name]));
  for (const { signUp, target } of signUps)
    if (!(signUp.approval && signUp.fields) || signUp.fields.includes("name"))
      namesById.set(target?.id ?? signUp.id, signUp.character.name);
  const groups = Map.groupBy(namesById.values(), (name) => foldCase(name));
  return (name) => (groups.get(foldCase(name))?.length ?? 0) > 1;
}
