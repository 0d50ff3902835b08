import { Stepper, Toggle } from "../../../web/components/forms/fields.tsx";
import { Disclosure } from "../../../web/components/layout.tsx";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { AttitudeChoice } from "../../ars/tabletop/ui/actions/test-fields.tsx";
import { getAttackKind, getVerbAttitude, toArtName } from "../rules/arts.ts";
import { getItemBody, MAX_HANDS } from "../rules/body.ts";
import type { MokaItemDesign } from "../rules/state.ts";
import { ArtField } from "./art-field.tsx";
import { BodyFields } from "./body-fields.tsx";

export function ItemFields({ design, onChange }: FormProps<MokaItemDesign>) {
  const t = useTranslation();
  const { art, attitude, turns, test, hands = 1 } = design;
  const updateDesign = (changes: Partial<MokaItemDesign>) => onChange({ ...design, ...changes });
  return (
    <>
      {typeof attitude === "string" && (
        <AttitudeChoice value={attitude} onChange={(value) => updateDesign({ attitude: value })} />
      )}
      {(!turns || test) && (
        <ArtField
          label={t(test ? "moka.ui.item.castWith" : "moka.ui.item.raises")}
          emptyLabel={t("moka.ui.noArt")}
          attitude={test ? "animus" : art && getVerbAttitude(art)}
          value={art}
          onChange={(pickedArt) =>
            updateDesign(
              pickedArt ? { art: toArtName(pickedArt) } : { art: undefined, bonus: turns ? design.bonus : undefined },
            )
          }
        />
      )}
      {!turns && art && getAttackKind(art) && (
        <Toggle
          label={t("moka.ui.item.bothAttacks")}
          value={Array.isArray(attitude)}
          onChange={(isOn) => updateDesign({ attitude: isOn ? ["corpus", "celeritas"] : undefined })}
        />
      )}
      <Disclosure title={t("moka.ui.item.body")}>
        <BodyFields body={getItemBody(design)} isObject onChange={updateDesign} />
        <Stepper
          label={t("moka.ui.hands")}
          min={1}
          max={MAX_HANDS}
          value={hands}
          onChange={(value) => updateDesign({ hands: value })}
        />
      </Disclosure>
    </>
  );
}
