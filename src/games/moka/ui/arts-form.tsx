import { Plus, X } from "lucide-react";
import { createMessage } from "../../../i18n/message.ts";
import { Button, RowButton } from "../../../web/components/button.tsx";
import { Stepper } from "../../../web/components/forms/fields.tsx";
import { Section } from "../../../web/components/layout.tsx";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude } from "../../ars/attitudes.ts";
import { Balance } from "../../ars/tabletop/ui/builder/balance.tsx";
import {
  describeArt,
  describeRating,
  findArt,
  findRelatedArt,
  formatArtLabel,
  getVerbAttitude,
  MIN_ART_VALUE,
  sumArtValues,
  toArtName,
} from "../rules/arts.ts";
import type { Art, ArtKind, MokaDesign } from "../rules/state.ts";
import { openArtPicker } from "./art-field.tsx";

/** A new Art starts as a beginner's, if its Attitude has that many points left. */
const DEFAULT_ART_VALUE = 20;

/** Lists the items of `design` whose bonus does not count, each with the suggested Art that it lacks. */
function listMissingArts({ arts = [], items = [] }: MokaDesign) {
  return items.flatMap(({ name, art, bonus }) => {
    const attitude = art && getVerbAttitude(art);
    if (!attitude || !bonus || findArt(arts, art) || findRelatedArt(arts, art)) return [];
    return { itemName: name, art: { ...toArtName(art), attitude } };
  });
}

/** Edits the Arts of each Attitude. The creation rules apply only if `hasBudget` is true. */
export function ArtsForm({ design, hasBudget, onChange }: FormProps<MokaDesign> & { hasBudget: boolean }) {
  const t = useTranslation();
  const { arts = [] } = design;
  const setArts = (nextArts: Art[]) => onChange({ ...design, arts: nextArts });
  const validateArt = (art: ArtKind) =>
    findArt(arts, art) && createMessage("moka.ui.art.twice", { art: describeArt(art) });
  const countPointsLeft = (attitude: Attitude) => design[attitude] - sumArtValues(arts, attitude);
  function addArt(art: ArtKind) {
    const value = Math.max(MIN_ART_VALUE, Math.min(DEFAULT_ART_VALUE, countPointsLeft(art.attitude)));
    setArts([...arts, { ...art, value }]);
  }
  return (
    <Section title={t("moka.arts")} aside={<RuleLink heading="Arts" />}>
      {hasBudget && <p className="text-muted">{t("moka.ui.arts.note")}</p>}
      {ATTITUDES.map((attitude) => (
        <div key={attitude} className="card moka-arts stack gap-small">
          <div className="row">
            <h3 className="grow">{t(`ars.${attitude}`)}</h3>
            {hasBudget && <Balance messageKey="ars.ui.pointsLeft" remaining={countPointsLeft(attitude)} />}
            <Button
              icon={Plus}
              label={t("moka.ui.art.add", { attitude: t(`ars.${attitude}`) })}
              onPress={() => openArtPicker({ attitude, validateArt, onPick: addArt })}
            />
          </div>
          {arts.map(
            (art, index) =>
              art.attitude === attitude && (
                <div key={formatArtLabel(art)} className="moka-field">
                  <Stepper
                    label={t.tell(describeArt(art))}
                    note={t.tell(describeRating(art.value))}
                    min={hasBudget ? MIN_ART_VALUE : 1}
                    step={5}
                    value={art.value}
                    onChange={(value) => setArts(arts.with(index, { ...art, value }))}
                  />
                  <Button
                    variant="quiet"
                    icon={X}
                    label={t("app.removeNamed", { name: describeArt(art) })}
                    onPress={() => setArts(arts.toSpliced(index, 1))}
                  />
                </div>
              ),
          )}
        </div>
      ))}
      {listMissingArts(design).map(({ itemName, art }, index) => (
        <RowButton
          key={index}
          before={<Plus />}
          title={t("moka.ui.art.take", { art: describeArt(art) })}
          note={t("moka.ui.art.missing", { name: itemName })}
          onPress={() => addArt(art)}
        />
      ))}
    </Section>
  );
}
