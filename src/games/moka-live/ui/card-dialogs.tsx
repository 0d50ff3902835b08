import { useState } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import { SegmentedControl, Stepper, TextField } from "../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { CardView } from "../../ars/live/rules/view.ts";
import { CardFace } from "../../ars/live/ui/cards/card-face.tsx";
import { DeedDialog } from "../../ars/live/ui/deeds/deed-dialog.tsx";
import { createHeroDialog } from "./character.ts";
import { ZoneDeedDialog } from "./zone-deed-dialog.tsx";

export const ReadDialog = createHeroDialog<{ card: CardView }>(({ actor, card: { id, card } }) => (
  <ZoneDeedDialog
    title={card?.title ?? ""}
    ruleHeading="Cards"
    deed={{ type: "read", who: actor.id, card: id }}
    draftId={`read/${actor.id}/${id}`}
    hero={actor}
    points={card?.damage ?? card?.healing ?? 0}
  >
    {card && <CardFace card={card} />}
  </ZoneDeedDialog>
));

export const MakeCardDialog = createHeroDialog(({ actor: { id: who, build } }) => {
  const t = useTranslation();
  // The id is generated locally, so that the card can be placed and read before the server receives it.
  const [card] = useState(() => `card-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`);
  const [effect, setEffect] = useDraft<"damage" | "healing" | "lasting">(`make-card/${who}/effect`, "healing");
  const [blanks, setBlanks] = useDraft(`make-card/${who}/blanks`, 1);
  const [texts, setTexts] = useDraft(`make-card/${who}/words`, { title: "", cover: "", text: "", place: "" });
  const bindTextField = (key: keyof typeof texts) => ({
    value: texts[key],
    onChange: (value: string) => setTexts({ ...texts, [key]: value }),
  });
  const filledTexts = Object.fromEntries(Object.entries(texts).filter(([, value]) => value.trim()));
  const defaultTitle = t("mokaLive.ui.card.untitled", { who: build.name }).slice(0, LIMITS.nameLength);
  const effectOptions = (["healing", "damage", "lasting"] as const).map((value) => ({
    value,
    label: t(`mokaLive.ui.effect.${value}`),
  }));
  return (
    <DeedDialog
      title={t("mokaLive.ui.makeCard")}
      ruleHeading="Players’ cards"
      deed={{ type: "makeCard", who, card, effect, blanks, title: defaultTitle, ...filledTexts }}
    >
      <SegmentedControl
        label={t("mokaLive.ui.effect")}
        isLabelHidden
        value={effect}
        options={effectOptions}
        onChange={setEffect}
      />
      <Stepper label={t("mokaLive.ui.blanks")} min={1} value={blanks} onChange={setBlanks} />
      <TextField label={t("desk.card.title")} placeholder={defaultTitle} {...bindTextField("title")} />
      <TextField label={t("desk.card.cover")} maxLength={LIMITS.phraseLength} {...bindTextField("cover")} />
      <TextField label={t("desk.card.text")} maxLength={LIMITS.phraseLength} {...bindTextField("text")} />
      <TextField label={t("desk.place")} maxLength={LIMITS.phraseLength} {...bindTextField("place")} />
    </DeedDialog>
  );
});
