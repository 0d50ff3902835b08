import { ArrowDownToLine, Backpack, Footprints, Gift, Hand, HandGrab, type LucideIcon } from "lucide-react";
import { Button, Row, RowButton } from "../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog } from "../../../web/components/dialog/dialog.tsx";
import { EmptyState, Section } from "../../../web/components/layout.tsx";
import { Avatar } from "../../../web/features/cast/avatar.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { ObjectAction } from "../rules/events.ts";
import type { GameObject } from "../rules/state.ts";
import { PictureIcon } from "./pictures.tsx";
import {
  type Actor,
  isInScene,
  useActionFields,
  useFinalCommand,
  useTokens,
  useViewFragment,
  withActor,
} from "./view-hooks.ts";

const ICONS: Record<ObjectAction, LucideIcon> = {
  take: HandGrab,
  putOn: Hand,
  takeOff: Backpack,
  give: Gift,
  drop: ArrowDownToLine,
};

/** Returns the others in the scene. Extras come first, since a class's heroes would push them out of sight. */
const useOtherTokens = (actor: Actor) =>
  useTokens()
    .filter((token) => isInScene(token) && token.id !== actor.id)
    .sort((left, right) => Number(right.npc) - Number(left.npc));

/** Shows the cost of the dialog's actions, or why they are disabled. */
function ActionCostNote({ actor }: { actor: Actor }) {
  const t = useTranslation();
  const { closed } = useActionFields(actor);
  const reason = actor.offers.act;
  return <p>{closed ? t.tell(closed) : reason ? t("cappuccino.ui.free", { reason }) : t("cappuccino.ui.costs")}</p>;
}

export const MoveDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const { fields, closed } = useActionFields(actor);
  return (
    <Dialog title={t("cappuccino.ui.move.title")} aside={<RuleLink heading="Turns" />}>
      <ActionCostNote actor={actor} />
      <RowButton
        before={<Footprints className="cap-symbol" aria-hidden />}
        title={t("cappuccino.ui.move.elsewhere")}
        note={t("cappuccino.ui.move.elsewhere.note")}
        disabledReason={closed}
        onPress={() => send({ type: "move", ...fields })}
      />
      <div className="auto-grid cap-targets">
        {useOtherTokens(actor).map((token) => (
          <RowButton
            key={token.id}
            before={<Avatar token={token} />}
            title={t("cappuccino.ui.move.to", { name: token.name })}
            disabledReason={closed}
            onPress={() => send({ type: "move", ...fields, to: token.name })}
          />
        ))}
      </div>
    </Dialog>
  );
});

export const ObjectsDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const [send, close] = [useFinalCommand(), useCloseDialog()];
  const { fields, closed } = useActionFields(actor);
  const sceneObjects = useViewFragment("objects");

  function handleObjectAction(action: ObjectAction, object: GameObject) {
    if (action !== "give") return send({ type: action, ...fields, object: object.id });
    close();
    return void openDialog(<GiveDialog characterId={actor.id} object={object} />);
  }
  const renderButton = (action: ObjectAction, object: GameObject) => (
    <Button
      icon={ICONS[action]}
      variant={action === "take" || action === "putOn" ? "primary" : undefined}
      label={t("cappuccino.ui.handle", { verb: t(`cappuccino.ui.${action}`), object: object.name })}
      disabledReason={closed}
      onPress={() => handleObjectAction(action, object)}
    >
      {t(`cappuccino.ui.${action}`)}
    </Button>
  );
  return (
    <Dialog title={t("cappuccino.objects")} aside={<RuleLink heading="Things" />}>
      <ActionCostNote actor={actor} />
      <Section title={t("cappuccino.ui.things.of", { who: actor.name })}>
        {actor.objects.length === 0 && <EmptyState text={t("cappuccino.ui.things.none")} />}
        {actor.objects.map((object) => (
          <div key={object.id} className="card cap-thing">
            <div className="row">
              <Row
                before={<PictureIcon picture={object.picture} />}
                title={object.name}
                note={t(object.on ? "cappuccino.ui.things.on" : "cappuccino.inBag")}
              />
            </div>
            <div className="cap-thing-buttons">
              {renderButton(object.on ? "takeOff" : "putOn", object)}
              {renderButton("give", object)}
              {renderButton("drop", object)}
            </div>
          </div>
        ))}
      </Section>
      {sceneObjects.length > 0 && (
        <Section title={t("cappuccino.lying")}>
          {sceneObjects.map((object) => (
            <div key={object.id} className="card cap-thing row">
              <Row
                before={<PictureIcon picture={object.picture} />}
                title={object.name}
                after={renderButton("take", object)}
              />
            </div>
          ))}
        </Section>
      )}
    </Dialog>
  );
});

const GiveDialog = withActor<{ object: GameObject }>(({ actor, object }) => {
  const t = useTranslation();
  const send = useFinalCommand();
  const { fields, closed } = useActionFields(actor);
  const others = useOtherTokens(actor);
  return (
    <Dialog title={t("cappuccino.ui.give.title", { object: object.name })}>
      {others.length === 0 && <EmptyState text={t("cappuccino.ui.give.nobody")} />}
      <div className="auto-grid cap-targets">
        {others.map((token) => (
          <RowButton
            key={token.id}
            before={<Avatar token={token} />}
            title={token.name}
            disabledReason={closed}
            onPress={() => send({ type: "give", ...fields, object: object.id, to: token.id })}
          />
        ))}
      </div>
    </Dialog>
  );
});
