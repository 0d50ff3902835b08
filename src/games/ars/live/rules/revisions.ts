import { createRevisionLookup } from "../../../../engine/commands/revisions.ts";
import type { RevisionRules } from "../../../../engine/game.ts";
import type { LiveCommand } from "./decide.ts";
import type { LiveEvent } from "./events.ts";
import type { CommandOf } from "./schemas.ts";
import type { LiveState } from "./state.ts";

const listByEvent = createRevisionLookup<LiveEvent["type"]>({
  clock: ["timeCalled"],
  recovery: ["recoveryCame"],
  erasure: ["personalErased"],
});

const listByCommand = createRevisionLookup<LiveCommand["type"]>({
  clock: ["timeIn", "timeOut", "recover"],
  recovery: ["recover"],
});

const listApprovedIds = ({ who = [], signUps = [] }: CommandOf<"approve">) =>
  who.concat(signUps.flatMap((signUp) => signUp.who ?? []));

/** A field entry has no precondition: it has its own timestamp and applies at that time however late it arrives. */
export const revisions: RevisionRules<LiveState, LiveCommand, LiveEvent> = {
  listChanged: (event) => {
    if (event.type === "subjectRemoved") return [`character/${event.subject}`];
    return event.type === "characterRevised" ? [`character/${event.who}`] : listByEvent(event);
  },
  listRequired: (command) => {
    if (command.type === "approve")
      return listApprovedIds(command as CommandOf<"approve">).map((id) => `character/${id}`);
    return command.type === "revise" && "character" in command ? [`character/${command.who}`] : listByCommand(command);
  },
  hasSubject: ({ characters }, _kind, id) => Object.hasOwn(characters, id),
};
