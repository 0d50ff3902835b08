import { cloneAsJson } from "../../util/json-clone.ts";
import { MAGISTER } from "../audience.ts";
import type { DecisionContext, Game, Tagged } from "../game.ts";
import { findByReference } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import { applyToDraft, type PlayState } from "../scenes/resume.ts";
import { parseInput } from "../validation/issues.ts";
import type { CastEvent } from "./events.ts";
import { REWARD_AMOUNTS } from "./member.ts";
import { fillShares } from "./reward-shares.ts";
import type { GrantRewardCommand } from "./schemas.ts";

export const isGrantRewardCommand = (command: Tagged): command is GrantRewardCommand => command.type === "grantReward";

/** Hands out an NPC's reward through the game's own commands. Their events form one entry, so one undo reverts all. */
export function decideGrantReward(
  game: Game,
  state: PlayState,
  command: GrantRewardCommand,
  context: DecisionContext,
): Tagged[] {
  const { rewards } = game.tabletop ?? refuse("refusal.tabletopOnly");
  if (context.actor !== MAGISTER) refuse("refusal.magisterOnly");
  const requireMember = (reference: string) =>
    findByReference(state.characters, reference) ?? refuse("cast.noSuchCharacter", { name: reference });
  function requireRecipient(reference: string): string {
    const { id, name, hidden } = requireMember(reference);
    return hidden ? refuse("cast.revealFirst", { who: name }) : id;
  }

  const npc = requireMember(command.from);
  const reward = npc.reward ?? refuse("cast.noReward", { who: npc.name });
  if (npc.isRewardGranted) refuse("cast.rewardGranted", { who: npc.name });
  const shares = command.to.map((share) => (typeof share === "string" ? { who: share } : share));
  const recipientIds = shares.map(({ who }) => requireRecipient(who));
  if (new Set(recipientIds).size < shares.length) refuse("cast.repeatedRecipient");

  const amountShares = REWARD_AMOUNTS.map((amount) => {
    const statedShares = shares.map((share) => share[amount]);
    return [amount, fillShares(reward[amount] ?? 0, statedShares)] as const;
  });
  const commands: object[] = recipientIds.flatMap((id, index) => {
    const gains = amountShares.flatMap(([amount, values]) => (values[index] ? [[amount, values[index]]] : []));
    return gains.length > 0 ? { type: "award", who: [id], ...Object.fromEntries(gains) } : [];
  });
  const { itemsTo = recipientIds[0] as string } = command;
  if (itemsTo !== null && rewards.buildItemCommand && reward.items?.length) {
    const id = requireRecipient(itemsTo);
    for (const item of reward.items) commands.push(rewards.buildItemCommand(id, item));
    if (!recipientIds.includes(id)) recipientIds.push(id);
  }

  const draft = cloneAsJson(state);
  return [
    { type: "rewardGranted", who: npc.id, to: recipientIds } satisfies CastEvent as Tagged,
    ...commands.flatMap((gameCommand) => applyToDraft(game, draft, parseInput(game.commands, gameCommand), context)),
  ];
}
