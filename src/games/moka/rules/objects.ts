import { createMessage } from "../../../i18n/message.ts";
import { type Door, getDoorId } from "../../../map/grid.ts";
import type { TableRuleset } from "../../ars/tabletop/rules/ruleset.ts";
import { computeObjectHitPoints, DEFAULT_ITEM_BODY, describeBody, getItemBody } from "./body.ts";
import type { MokaHandlerContext } from "./handler-context.ts";
import type { Body, MokaOptions, MokaThing } from "./state.ts";
import { MOKA_TERMS } from "./terms.ts";

/** Returns undefined for a clue or a spell. */
export function findThingBody({ body, item }: MokaThing): Body | undefined {
  return body ?? (item && item.mana === undefined ? getItemBody(item) : undefined);
}

/** Clamps at 1 hit point, so that lowering a material's multiplier does not break an object. */
function computeHealth({ wear = 0, broken }: Pick<MokaThing, "wear" | "broken">, body: Body, options: MokaOptions) {
  const maxHitPoints = computeObjectHitPoints(body, options);
  const hitPoints = broken ? 0 : Math.max(1, maxHitPoints - wear);
  return { hitPoints, most: Math.max(maxHitPoints, hitPoints) };
}

const DEFAULT_DOOR_BODY: Body = { size: 5, material: "wood" };

const getDoorBody = ({ size = DEFAULT_DOOR_BODY.size, material = DEFAULT_DOOR_BODY.material }: Door): Body => ({
  size,
  material: MOKA_TERMS.getKey(material),
});

export const objectRules: TableRuleset["objects"] = {
  buildExtraFields({ size, material, hollow }: Partial<Body>) {
    if (size === undefined && material === undefined) return {};
    return { body: { size: size ?? DEFAULT_ITEM_BODY.size, material: material ?? DEFAULT_ITEM_BODY.material, hollow } };
  },

  getView(thing: MokaThing, options: MokaOptions) {
    const body = findThingBody(thing);
    if (!body) return undefined;
    const health = computeHealth(thing, body, options);
    return { health, facts: createMessage("moka.object", { body: describeBody(body), ...health }) };
  },

  applyDamage(context: MokaHandlerContext, thing: MokaThing, amount: number) {
    const body = findThingBody(thing);
    if (!body || thing.broken) return;
    context.emit({ type: "objectDamaged", what: thing.id, amount });
    if (amount >= computeHealth(thing, body, context.state.options).hitPoints) {
      context.emit({ type: "objectBroken", what: thing.id, body });
    }
  },

  getDoorFields: getDoorBody,

  damageDoor(context: MokaHandlerContext, doorId: string, amount: number) {
    const { scene, options } = context.state;
    const door = scene.grid?.doors?.find((candidate) => getDoorId(candidate) === doorId);
    if (!door || door.secret || door.state === "open") return;
    const { hitPoints } = computeHealth({ wear: door.wear }, getDoorBody(door), options);
    context.emit({ type: "doorDamaged", door: doorId, amount, hitPoints: Math.max(0, hitPoints - amount) });
  },
};
