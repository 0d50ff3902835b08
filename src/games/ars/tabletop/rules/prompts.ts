import { type Audience, EVERYONE, MAGISTER, MAGISTER_ONLY } from "../../../../engine/audience.ts";
import { getOwnerAudience, getVisibilityAudience } from "../../../../engine/characters/member.ts";
import { getPromptSeats } from "../../../../engine/characters/players.ts";
import type { Prompt } from "../../../../engine/game.ts";
import { getById } from "../../../../engine/lookup.ts";
import { createMessage, type Message } from "../../../../i18n/message.ts";
import { getAttitudeLabel } from "./items.ts";
import { countExcessItems, type TableRuleset } from "./ruleset.ts";
import type { ArsState, Request } from "./state.ts";

export function describeRequest(state: ArsState, request: Request): Message {
  const characterName = getById(state.characters, request.who).name;
  if (request.kind === "mishap") return createMessage("ars.magic.mishapPrompt", { who: characterName });
  if (request.kind === "search")
    return createMessage("ars.prompt.search", { who: characterName, count: request.spaces });
  if (request.kind === "contest")
    return createMessage("ars.prompt.contest", {
      who: characterName,
      against: getById(state.characters, request.against).name,
    });
  const params = { who: characterName, attitude: getAttitudeLabel(request.attitude), reason: request.reason ?? "" };
  return createMessage(request.reason ? "ars.prompt.testFor" : "ars.prompt.test", params);
}

/** Returns the seats that can see that `request` is pending. */
export function getRequestAudience(state: ArsState, request: Request): Audience {
  const character = getById(state.characters, request.who);
  if (request.kind === "mishap" && request.secret) return MAGISTER_ONLY;
  return request.kind === "test" && request.secret ? getOwnerAudience(character) : getVisibilityAudience(character);
}

export function listPrompts(ruleset: TableRuleset, state: ArsState): Prompt[] {
  const pendingPrompts = state.requests.map((request) => ({
    id: request.id,
    ...(request.kind === "mishap" ? { seat: MAGISTER } : getPromptSeats(getById(state.characters, request.who))),
    audience: getRequestAudience(state, request),
    text: describeRequest(state, request),
  }));
  for (const character of state.characters) {
    const count = countExcessItems(ruleset, character);
    if (count === 0) continue;
    // An NPC's excess item count would leak its hit points.
    const audience = character.npc ? getOwnerAudience(character) : EVERYONE;
    pendingPrompts.push({
      id: `drop-${character.id}`,
      ...getPromptSeats(character),
      audience,
      text: createMessage("ars.prompt.drop", { who: character.name, count }),
    });
  }
  return [...pendingPrompts, ...(ruleset.listPrompts?.(state) ?? [])];
}
