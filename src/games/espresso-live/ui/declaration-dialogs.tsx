import { isRefusal } from "../../../engine/refusal.ts";
import { Button } from "../../../web/components/button.tsx";
import { Dialog } from "../../../web/components/dialog/dialog.tsx";
import { SegmentedControl, Stepper, Toggle } from "../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude } from "../../ars/attitudes.ts";
import { getDisplayName } from "../../ars/live/rules/namesakes.ts";
import type { CardView } from "../../ars/live/rules/view.ts";
import { CardFace } from "../../ars/live/ui/cards/card-face.tsx";
import { DeedDialog } from "../../ars/live/ui/deeds/deed-dialog.tsx";
import { useJudgeDeed, useRecordAndClose } from "../../ars/live/ui/deeds/use-record-deed.tsx";
import { useCharacter } from "../../ars/live/ui/event-hooks.ts";
import { computeDeclaration, deriveStats } from "../rules/stats.ts";
import type { Build } from "../rules/types.ts";
import { type Character, createHeroDialog } from "./character.ts";
import { AttitudeField } from "./fields.tsx";
import { CardButtons, CardCheckboxes, SeveralCards, useCardSelection } from "./item-cards.tsx";

function DistanceField({ build, ...stepperProps }: { build: Build; value: number; onChange(metres: number): void }) {
  const t = useTranslation();
  return (
    <Stepper
      label={t("espressoLive.ui.metres")}
      note={t("espressoLive.ui.metres.note", { range: deriveStats(build).range })}
      {...stepperProps}
    />
  );
}

/** Fills three rows of buttons, and exceeds the highest possible declaration, which is 16. */
const REQUIRED_VALUES = Array.from({ length: 18 }, (_, index) => index + 1);

/** Tapping the required value records the declaration. Selecting a card also selects its Attitude. */
export const DeclareDialog = createHeroDialog(({ actor }) => {
  const t = useTranslation();
  const recordDeed = useRecordAndClose();
  const draftId = `declare/${actor.id}`;
  const [attitude, setAttitude] = useDraft<Attitude>(`${draftId}/attitude`, "corpus");
  const [metres, setMetres] = useDraft(`${draftId}/metres`, 0);
  const selection = useCardSelection(`${draftId}/cards`, actor);
  const items = selection.selectedItems.filter((item) => item.attitude === attitude);
  /** Selects the cards of `keys` that are for `nextAttitude`, and that Attitude. */
  function selectAttitude(nextAttitude: Attitude, keys = selection.selectedKeys) {
    const cards = selection.cards.filter(({ item, value }) => item.attitude === nextAttitude && keys.includes(value));
    setAttitude(nextAttitude);
    selection.setSelectedKeys(cards.map(({ value }) => value));
  }
  function selectCards(keys: string[]) {
    const addedCard = selection.cards.find(({ item, value }) => keys.includes(value) && !items.includes(item));
    selectAttitude(addedCard?.item.attitude ?? attitude, keys);
  }
  const deed = { type: "declare", who: actor.id, attitude, items, metres: metres || undefined };
  const footer = (
    <fieldset>
      <legend className="label">
        {t("espressoLive.ui.required", { working: computeDeclaration(actor.build, attitude, items).working })}
      </legend>
      <div className="desk-numbers">
        {REQUIRED_VALUES.map((required) => (
          <Button
            key={required}
            label={t("espressoLive.detail.required", { value: required })}
            onPress={() => recordDeed({ ...deed, required })}
          >
            {required}
          </Button>
        ))}
      </div>
    </fieldset>
  );
  return (
    <Dialog title={t("espressoLive.ui.declare")} aside={<RuleLink heading="Declaring" />} footer={footer}>
      <AttitudeField build={actor.build} value={attitude} onChange={(value) => selectAttitude(value)} />
      <CardCheckboxes {...selection} setSelectedKeys={selectCards} />
      <Disclosure title={t("espressoLive.ui.ranged")}>
        <DistanceField build={actor.build} value={metres} onChange={setMetres} />
      </Disclosure>
    </Dialog>
  );
});

/** Tapping an Attitude or a card records the contest. Its outcome has no preview, since both sides choose their cards blind. */
export const ContestDialog = createHeroDialog<{ against: string }>(({ actor, against }) => {
  const t = useTranslation();
  const [previewDeed, recordDeed] = [useJudgeDeed(), useRecordAndClose()];
  const opponent = useCharacter<Character>(against);
  const draftId = `contest/${actor.id}/${against}`;
  const [theirs, setTheirs] = useDraft<Attitude | "">(`${draftId}/theirs`, "");
  const [fight, setFight] = useDraft(`${draftId}/fight`, true);
  const [metres, setMetres] = useDraft(`${draftId}/metres`, 0);
  const ownCards = useCardSelection(`${draftId}/cards`, actor);
  const opponentCards = useCardSelection(`${draftId}/theirCards`, opponent, theirs ? [theirs] : ATTITUDES);
  const names = { who: getDisplayName(actor), against: opponent ? getDisplayName(opponent) : "" };
  const fields = {
    type: "contest",
    who: actor.id,
    against,
    theirs: theirs || undefined,
    items: ownCards.selectedItems,
    theirItems: opponentCards.selectedItems,
    fight,
    metres: metres || undefined,
  };
  function renderRecordButton(attitude: Attitude) {
    const deed = { ...fields, attitude };
    const result = previewDeed(deed, true);
    return (
      <Button
        key={attitude}
        variant="primary"
        disabledReason={isRefusal(result) ? result.refused : undefined}
        onPress={() => recordDeed(deed)}
      >
        {t(`ars.${attitude}`)}
      </Button>
    );
  }
  const footer = (
    <>
      <p className="text-muted">{t("espressoLive.ui.blind")}</p>
      <div className="desk-actions">{ATTITUDES.map(renderRecordButton)}</div>
    </>
  );
  const theirOptions = [
    { value: "" as const, label: t("espressoLive.ui.theirs.same") },
    ...ATTITUDES.map((value) => ({ value, label: t(`ars.${value}`) })),
  ];
  return (
    <Dialog title={t("espressoLive.ui.versus", names)} aside={<RuleLink heading="Contests" />} footer={footer}>
      <CardButtons selection={ownCards} onUse={(items, { attitude }) => recordDeed({ ...fields, attitude, items })} />
      {theirs ? (
        <CardCheckboxes {...opponentCards} />
      ) : (
        <CardButtons
          selection={opponentCards}
          onUse={(theirItems, { attitude }) => recordDeed({ ...fields, attitude, theirItems })}
        />
      )}
      <SeveralCards selections={theirs ? [ownCards] : [ownCards, opponentCards]} />
      <Toggle
        label={t("espressoLive.ui.fight")}
        note={t("espressoLive.ui.fight.note")}
        value={fight}
        onChange={setFight}
      />
      <Disclosure title={t("espressoLive.ui.otherwise")}>
        <DistanceField build={actor.build} value={metres} onChange={setMetres} />
        <SegmentedControl
          label={t("espressoLive.ui.theirs", { who: names.against })}
          value={theirs}
          options={theirOptions}
          onChange={setTheirs}
        />
      </Disclosure>
    </Dialog>
  );
});

export const ReadDialog = createHeroDialog<{ card: CardView }>(({ actor, card: { id, card } }) => {
  const recordDeed = useRecordAndClose();
  const selection = useCardSelection(`read/${actor.id}/${id}`, actor, [card?.attitude]);
  const deed = { type: "read", who: actor.id, card: id, items: selection.selectedItems };
  return (
    <DeedDialog title={card?.title ?? ""} ruleHeading="Cards" deed={deed}>
      {card && <CardFace card={card} />}
      <CardButtons selection={selection} onUse={(items) => recordDeed({ ...deed, items })} />
      <SeveralCards selections={[selection]} />
    </DeedDialog>
  );
});
