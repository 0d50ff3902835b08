import "./things.css";
import type { Space } from "../../../../../map/grid.ts";
import { computeGap, formatSpaceName, isSameSpace } from "../../../../../map/grid.ts";
import { Button, Row } from "../../../../../web/components/button.tsx";
import { closeAllDialogs, Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { lazyComponent } from "../../../../../web/components/lazy-component.tsx";
import { useCloseWhen } from "../../../../../web/features/cast/character-dialog.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { ThingView } from "../../rules/view.ts";
import { useApproachFinder } from "../actions/approach-button.tsx";
import { openAttackDialog } from "../actions/attack-dialog.tsx";
import { useItemFormatter } from "../adapter.ts";
import { formatFacts } from "../facts.ts";
import { useActionFields, useCurrentActor } from "../interaction-state.ts";
import { ThingIcon } from "../map/stack.tsx";
import { CarriedItemIcon } from "../shop/item-icon.tsx";
import { type Actor, useCommand, useThings } from "../view-hooks.ts";

const ThingTools = lazyComponent(async () => (await import("../magister/thing-tools.tsx")).ThingTools, null);

export function ThingList({ things }: { things: ThingView[] }) {
  const { isMagister } = useTableSession();
  const actor = useCurrentActor();
  // The Magister's actor changes with each turn, which would reorder the list.
  const getDistance = (thing: ThingView) => (actor && !isMagister && computeGap(actor.token, thing)) || 0;
  const nearestFirst = things.toSorted((left, right) => getDistance(left) - getDistance(right));
  return (
    <ul className="stack gap-small">
      {nearestFirst.map((thing) => (
        <ThingRow key={thing.id} thing={thing} />
      ))}
    </ul>
  );
}

export function ThingsDialog({ at }: { at: Space }) {
  const t = useTranslation();
  const things = useThings().filter((thing) => isSameSpace(thing.at, at));
  useCloseWhen(things.length === 0);
  return (
    <Dialog title={t("ars.ui.pile", { space: formatSpaceName(at) })}>
      <ThingList things={things} />
    </Dialog>
  );
}

function ThingRow({ thing }: { thing: ThingView }) {
  const t = useTranslation();
  const formatItem = useItemFormatter();
  const { isMagister } = useTableSession();
  const actor = useCurrentActor();
  const { name, item, text, at, hidden } = thing;
  const facts = formatFacts(
    t,
    at && formatSpaceName(at),
    hidden && t(thing.unseen ? "map.unseen" : "ars.hidden"),
    item ? formatItem(item) : thing.facts,
  );
  return (
    <li className="list-option thing" aria-label={name}>
      <Row
        before={item ? <CarriedItemIcon item={item} icon={thing.icon} /> : <ThingIcon thing={thing} />}
        title={name}
        note={facts}
      />
      <div className="row">
        {item && actor && !hidden && <PickUpButton actor={actor} thing={thing} />}
        {!item && actor && Boolean(thing.health?.hitPoints) && <AttackButton actor={actor} thing={thing} />}
        {isMagister && <ThingTools thing={thing} />}
      </div>
      {text && <p className="prose scene-text">{text}</p>}
    </li>
  );
}

/** Outside a fight, where a move is free, the actor first walks to a distant item. */
function PickUpButton({ actor, thing }: { actor: Actor; thing: ThingView }) {
  const t = useTranslation();
  const send = useCommand();
  const { actionFields, closed } = useActionFields(actor);
  const findApproach = useApproachFinder(actor);
  async function pickUp() {
    const shouldWalk =
      actor.offers.movement === null && !actionFields.waive && (computeGap(actor.token, thing) ?? 0) > 1;
    const to = shouldWalk && findApproach(thing);
    if (!to || (await send({ type: "move", ...actionFields, to })))
      await send({ type: "pickUp", ...actionFields, thing: thing.id });
  }
  return (
    <Button label={t("ars.ui.pickUpNamed", { name: thing.name })} disabledReason={closed.handle} onPress={pickUp}>
      {t("ars.ui.pickUp")}
    </Button>
  );
}

function AttackButton({ actor, thing }: { actor: Actor; thing: ThingView }) {
  const t = useTranslation();
  const { closed } = useActionFields(actor);
  function openAttack() {
    closeAllDialogs();
    openAttackDialog(actor, thing);
  }
  return (
    <Button label={t("ars.ui.attackNamed", { name: thing.name })} disabledReason={closed.melee} onPress={openAttack}>
      {t("ars.ui.attack")}
    </Button>
  );
}
