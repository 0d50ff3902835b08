import { castHandlers } from "../../../../../engine/characters/handlers.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import type { Grid } from "../../../../../map/grid.ts";
import { getGridArea } from "../../../../../map/grid.ts";
import { intersectSets, subtractSet, toSpaceSet, uniteSets } from "../../../../../map/space-set.ts";
import { getFog, isOnSpaces } from "../fog/state.ts";
import type { ArsHandlerContext } from "../handler-context.ts";
import type { CommandOf } from "../schemas.ts";

/** What a hero sees is explored again at once. */
export function paintFog(context: ArsHandlerContext, { areas, explored }: CommandOf<"paintFog">): void {
  const { scene } = context.state;
  const fog = getFog(scene) ?? refuse("ars.refusal.noFog");
  const painted = intersectSets(uniteSets(areas.map(toSpaceSet)), toSpaceSet(getGridArea(scene.grid as Grid)));
  const spaces = (explored ? subtractSet : intersectSets)(painted, fog.explored);
  if (spaces.length > 0) context.emit({ type: explored ? "spacesExplored" : "spacesObscured", spaces });
}

/** A hidden character that is out of the party's sight is not shown yet, but will be when they see it. */
export function revealCharacters(context: ArsHandlerContext, command: CommandOf<"reveal">): void {
  const visible = getFog(context.state.scene)?.visible;
  for (const character of new Set(command.who.map((reference) => context.requireCharacter(reference)))) {
    const { id, name, hidden, unseen } = character;
    if (unseen) refuse("ars.refusal.outOfSight", { name });
    if (hidden && !isOnSpaces(visible, character))
      context.emit({ type: "characterConcealed", who: id, unseen: "undiscovered" });
    else castHandlers.reveal(context, { ...command, who: [id] });
  }
}

/** A character that only the fog conceals becomes hidden, so that it stays concealed in the party's sight. */
export function hideCharacter(context: ArsHandlerContext, command: CommandOf<"hide">): void {
  const { id, unseen } = context.requireCharacter(command.who);
  if (unseen) context.emit({ type: "characterHidden", who: id });
  else castHandlers.hide(context, command);
}
