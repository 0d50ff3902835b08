import { createRevisionLookup, listSceneKeys } from "../../../../engine/commands/revisions.ts";
import type { RevisionRules } from "../../../../engine/game.ts";
import type { ArsEvent } from "./events.ts";
import type { ArsCommand } from "./schemas.ts";

/** Ruleset-specific commands that spend an action or end a turn. */
type RulesetCommandType = "hold" | "cast" | "run" | "teach" | "learn";

const listChanged = createRevisionLookup<ArsEvent["type"]>({
  scene: ["sceneOpened"],
  story: ["storyEnded", "storyResumed"],
  fight: ["fightStarted", "fightEnded"],
  turn: ["fightStarted", "fightEnded", "turnStarted", "turnEnded"],
});

const listByCommand = createRevisionLookup<ArsCommand["type"] | RulesetCommandType>({
  story: ["endStory", "resumeStory"],
  fight: ["startFight", "endFight"],
  turn: [
    ...(["test", "attack", "contest", "help", "search", "examine", "move", "rest"] as const),
    ...(["use", "equip", "unequip", "give", "pickUp", "drop", "openDoor", "closeDoor", "pickLock"] as const),
    ...(["endTurn", "playTurn", "giveTurn", "moveUp", "hold", "cast", "run", "teach", "learn"] as const),
  ],
});

export const revisionRules: RevisionRules = {
  listChanged,
  listRequired(command) {
    const setsActions = command.type === "set" && ("spent" in command || "held" in command);
    return [...listSceneKeys(command), ...(setsActions ? ["turn"] : listByCommand(command))];
  },
};
