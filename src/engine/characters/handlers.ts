import { refuse } from "../refusal.ts";
import type { CastEvent } from "./events.ts";
import type { CastHandlerContext, Handlers } from "./handler-context.ts";
import { assertUniqueHeroName } from "./naming.ts";
import { isSameRole, resolveRecastRole } from "./recast-role.ts";
import type { CastCommand } from "./schemas.ts";

/** The subset of a game's handler context that the cast handlers need. */
type HandlerContext = Pick<
  CastHandlerContext,
  | "state"
  | "decision"
  | "requirePlayerSeat"
  | "requireCharacter"
  | "requireOwnCharacter"
  | "resolveRole"
  | "resolveHeroRole"
  | "isUnclaimed"
> & {
  emit(event: Exclude<CastEvent, { type: "characterAdded" }>): void;
};

export const castHandlers: Handlers<HandlerContext, CastCommand> = {
  claimCharacter(context, command) {
    const character = context.requireCharacter(command.who);
    if (!context.isUnclaimed(character.id)) refuse("cast.notFree", { who: character.name });
    context.emit({ type: "characterSeated", who: character.id, ...context.resolveHeroRole(context.decision.actor) });
  },

  writeBackground(context, { who, background }) {
    context.emit({ type: "backgroundWritten", who: context.requireOwnCharacter(who).id, background });
  },

  setPortrait(context, { who, portrait, icon }) {
    if (portrait === undefined && icon === undefined) refuse("fault.missing", { field: "portrait" });
    context.emit({ type: "portraitSet", who: context.requireOwnCharacter(who).id, portrait, icon });
  },

  setSecretAim(context, { who, secretAim }) {
    context.emit({ type: "secretAimSet", who: context.requireCharacter(who).id, secretAim: secretAim.trim() });
  },

  recast(context, { name, ...command }) {
    const character = context.requireCharacter(command.who);
    if (name !== undefined && name !== character.name) {
      assertUniqueHeroName(context.state.characters, character, name);
      context.emit({ type: "characterRenamed", who: character.id, name });
    }
    const role = resolveRecastRole(context, character, command);
    if (isSameRole(role, character)) return;
    if (character.hidden) refuse("cast.revealFirst", { who: character.name });
    context.emit({ type: "characterSeated", who: character.id, ...role });
  },

  reveal(context, command) {
    for (const character of new Set(command.who.map((reference) => context.requireCharacter(reference)))) {
      if (!character.hidden) refuse("cast.notHidden", { name: character.name });
      context.emit({ type: "characterRevealed", who: character.id });
    }
  },

  hide(context, command) {
    const character = context.requireCharacter(command.who);
    if (!character.npc || character.seat !== null) refuse("cast.hidePlayer");
    if (!character.hidden) context.emit({ type: "characterHidden", who: character.id });
  },

  remove(context, { who }) {
    context.emit({ type: "characterRemoved", who: context.requireCharacter(who).id });
  },
};

/** The handlers of the cast commands that a player may send. */
export const playerCastHandlers = {
  claimCharacter: castHandlers.claimCharacter,
  writeBackground: castHandlers.writeBackground,
  setPortrait: castHandlers.setPortrait,
};

/** Undo skips commands that set a background, a portrait or a secret aim, since they do not affect play. */
export const isUndoExemptCastCommand = ({ type }: { type: string }) =>
  type === "writeBackground" || type === "setPortrait" || type === "setSecretAim";
