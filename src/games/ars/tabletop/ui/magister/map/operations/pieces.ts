import { LIMITS } from "../../../../../../../engine/limits.ts";
import { clampToGrid, type Space } from "../../../../../../../map/grid.ts";
import { Placement } from "../../../../rules/commands/placement.ts";
import { findDefaultIcon } from "../../../../rules/default-icon.ts";
import type { Ruleset } from "../../../../rules/ruleset.ts";
import { FOES, type Options } from "../../../../rules/state.ts";
import type { BoardThing, BoardToken } from "../../../map/pieces.ts";
import type { SceneLayout } from "./layout.ts";

/** The NPCs and things of a layout as pieces. Their ids are `npc/<group index>/<member index>` and `thing/<index>`. */
export interface LayoutPieces {
  tokens: BoardToken[];
  things: BoardThing[];
}

/** Returns the pieces of a layout where `openScene` will put them. */
export function buildPieces(
  { grid, npcs = [], things = [] }: SceneLayout,
  ruleset: Ruleset,
  options: Options,
): LayoutPieces {
  const boardThings = things.map((thing, index): BoardThing => {
    const { name, icon, item, trap, at, hidden = true } = thing;
    const footprint = ruleset.getFootprint?.(thing);
    const corner = at ? clampToGrid(grid, at, footprint?.span) : null;
    const piece = { id: `thing/${index}`, name: name ?? item?.name ?? "", icon, item, trap, hidden, at: corner };
    return { ...piece, ...footprint };
  });
  const placement = new Placement(grid, [], boardThings);
  const tokens = npcs.flatMap(
    ({ character, count = 1, side = FOES, hidden = true, portrait, icon, at, span = 1 }, group) =>
      Array.from({ length: count }, (_, member): BoardToken => {
        const token = { side, hidden, span, ...ruleset.buildExtraFields?.(character, options) };
        const name = count > 1 ? `${character.name} ${member + 1}` : character.name;
        return {
          ...token,
          id: `npc/${group}/${member}`,
          name,
          portrait,
          icon: icon ?? findDefaultIcon(name),
          at: placement.allocateSpace(token, at && clampToGrid(grid, at)),
        };
      }),
  );
  return { tokens, things: boardThings };
}

export function parsePieceId(id: string): { kind: "npc" | "thing"; index: number } {
  const [kind, index] = id.split("/");
  return { kind: kind as "npc" | "thing", index: Number(index) };
}

/** Moves the piece `id` to `at`. Moving one member of a group splits the group into single NPCs. */
export function movePiece(layout: SceneLayout, { tokens }: LayoutPieces, id: string, at: Space): SceneLayout {
  const { npcs = [], things = [] } = layout;
  const { kind, index } = parsePieceId(id);
  if (kind === "thing") return { ...layout, things: things.with(index, { ...things[index], at }) };
  const group = npcs[index] as (typeof npcs)[number];
  const singles = tokens
    .filter((token) => token.id.startsWith(`npc/${index}/`))
    .map((member) => ({
      ...group,
      character: { ...group.character, name: member.name.slice(-LIMITS.nameLength) },
      count: 1,
      at: member.id === id ? at : (member.at ?? undefined),
    }));
  return { ...layout, npcs: npcs.toSpliced(index, 1, ...singles) };
}

/** Removes a thing, or one member of a group of NPCs. */
export function removePiece(layout: SceneLayout, id: string): SceneLayout {
  const { npcs = [], things = [] } = layout;
  const { kind, index } = parsePieceId(id);
  if (kind === "thing") return { ...layout, things: things.toSpliced(index, 1) };
  const group = npcs[index] as (typeof npcs)[number];
  const count = (group.count ?? 1) - 1;
  return { ...layout, npcs: count > 0 ? npcs.with(index, { ...group, count }) : npcs.toSpliced(index, 1) };
}
