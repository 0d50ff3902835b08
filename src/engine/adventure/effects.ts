import { foldCase } from "../../util/text.ts";
import { EVERYONE } from "../audience.ts";
import { type CastMember, REWARD_AMOUNTS } from "../characters/member.ts";
import { fillShares } from "../characters/reward-shares.ts";
import type { Reward } from "../documents/design-schemas.ts";
import type { Tagged } from "../game.ts";
import type { LogLine } from "../log/entry.ts";
import { narrateDescription } from "../scenes/setting.ts";
import { isSatisfied } from "./conditions.ts";
import type { Effect } from "./design.ts";
import { type AdventureRun, filterStanding, listHeroes, listNamed } from "./run.ts";
import { narrateEnding } from "./settle.ts";
import type { AdventureEvent, Ending, Step } from "./state.ts";

/** What one step does. Its commands are the Magister's, and are either all the game's or all the engine's. */
export interface StepPlan {
  commands?: object[];
  /** These apply only if no command is refused. */
  events?: AdventureEvent[];
  lines?: LogLine[];
}

/** `who` defaults to `defaultWho`. With no actor, "actor" stands for every hero. */
function listTargets(run: AdventureRun, who: string, actorId: string | undefined): CastMember[] {
  const keyword = foldCase(who);
  if (keyword !== "all" && keyword !== "actor") return listNamed(run, who);
  return listHeroes(run).filter(({ id }) => keyword === "all" || (actorId ?? id) === id);
}

/** Amounts are shared evenly. Items go to the actor, if it is a recipient, and otherwise to the first. */
function planReward({ game }: AdventureRun, reward: Reward, recipients: CastMember[], actorId?: string): StepPlan {
  const awards = REWARD_AMOUNTS.flatMap((amount) =>
    fillShares(reward[amount] ?? 0, Array(recipients.length).fill(undefined)).flatMap((share, index) =>
      share > 0 ? { type: "award", who: [recipients[index]?.id], [amount]: share } : [],
    ),
  );
  const holder = recipients.find(({ id }) => id === actorId) ?? recipients[0];
  const grants = (reward.items ?? []).flatMap(
    (item) => (holder && game.tabletop?.rewards.buildItemCommand?.(holder.id, item)) ?? [],
  );
  return { commands: [...awards, ...grants], lines: narrateDescription(EVERYONE, reward.text) };
}

function planEffect(run: AdventureRun, effect: Effect, actorId: string | undefined): StepPlan {
  const { adventure, rules, table } = run;
  const { goTo, narrate, showHandout, changeCounter, reward, harm, heal, addNpcs, reveal, remove, command, end } =
    effect;
  if (goTo !== undefined) {
    // A scene that was played before this adventure began starts afresh.
    const opening = { type: "openPrepared", scene: goTo, reset: !adventure.visitedIds.includes(goTo) };
    return { commands: [opening], events: [{ type: "adventureSceneLeft" }] };
  }
  if (narrate !== undefined) return { lines: narrateDescription(EVERYONE, narrate) };
  if (showHandout !== undefined) return { commands: [{ type: "showHandout", handout: showHandout, to: "everyone" }] };
  const flag = effect.setFlag ?? effect.clearFlag;
  if (flag !== undefined)
    return { events: [{ type: "adventureFlagSet", flag: foldCase(flag), isSet: effect.setFlag !== undefined }] };
  if (changeCounter !== undefined)
    return { commands: [{ type: "changeCounter", counter: changeCounter, amount: effect.amount ?? 1 }] };
  if (reward)
    return planReward(run, reward, filterStanding(run, listTargets(run, effect.who ?? "all", actorId)), actorId);
  const amount = harm ?? (heal && -heal);
  if (amount) {
    const targets = listTargets(run, effect.who ?? "actor", actorId);
    const buildCommands = (member: CastMember): Tagged[] => rules.buildHarmCommands(table.play, member, amount);
    return { commands: (harm ? filterStanding(run, targets) : targets).flatMap(buildCommands) };
  }
  if (addNpcs) return { commands: [{ hidden: false, ...addNpcs, type: "addNpcs" }] };
  if (reveal !== undefined) {
    const who = listNamed(run, reveal).flatMap(({ id, hidden }) => (hidden ? id : []));
    return { commands: who.length > 0 ? [{ type: "reveal", who }] : [] };
  }
  if (remove !== undefined)
    return { commands: listNamed(run, remove).flatMap(({ id, npc }) => (npc ? { type: "remove", who: id } : [])) };
  if (command) return { commands: [command] };
  if (end === undefined) return { commands: effect.startFight ? rules.fights?.buildStartCommands(table.play) : [] };
  const ending: Ending = { name: end, outcome: effect.outcome ?? "good" };
  return { events: [{ type: "adventureEnded", ending }], lines: narrateEnding(ending) };
}

export function planStep(run: AdventureRun, step: Step): StepPlan {
  if ("effect" in step) return isSatisfied(run, step.effect.when) ? planEffect(run, step.effect, step.actorId) : {};
  const commands = run.rules.buildTestCommands(run.table.play, step.actorId, step.test, step.text);
  return { commands, events: [{ type: "adventureTestAsked", step }] };
}
