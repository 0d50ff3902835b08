import { Select, Stepper } from "../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { Attitude } from "../../ars/attitudes.ts";
import type { MeansProps, MeansSelection } from "../../ars/tabletop/ui/adapter.ts";
import {
  ATTACKS,
  describeArt,
  findArt,
  findRelatedArt,
  isSameArt,
  isSameVerb,
  isThrown,
  toArtName,
} from "../rules/arts.ts";
import { getItemBody, MAX_HANDS } from "../rules/body.ts";
import type { Approach, Art, ArtName } from "../rules/state.ts";
import { MOKA_TERMS } from "../rules/terms.ts";
import { getMokaSheet } from "./view-hooks.ts";

/** The verb offered for a subject that the character has only under another verb. */
const DEFAULT_VERBS: Record<Attitude, string> = { corpus: "Craft", celeritas: "Use", animus: "Knowledge" };

const DEFAULT_OPTION = "default";

/** Lists the character's Arts that apply to the test, then those that a related Art can substitute for. */
function listArtOptions(
  arts: Art[],
  attitude: Attitude,
  attack: ArtName | undefined,
  selectedArt: ArtName | undefined,
): ArtName[] {
  const ownArts = arts.filter((art) => (attack ? isSameVerb(art, attack) : art.attitude === attitude));
  const verb = attack?.verb ?? DEFAULT_VERBS[attitude];
  const substitutableArts = attack
    ? []
    : arts.flatMap(({ subject }) => (subject && !findRelatedArt(ownArts, { verb, subject }) ? { verb, subject } : []));
  const allArts = [...ownArts, ...substitutableArts, ...(selectedArt ? [selectedArt] : [])];
  return allArts.filter((art, index) => allArts.findIndex((other) => isSameArt(art, other)) === index).map(toArtName);
}

/** Edits the Art, item and hands of a test. Each shows the rules' default until the player changes it. */
export function MokaMeansFields({ actor, attitude, kind, selection, forecast, onChange }: MeansProps) {
  const t = useTranslation();
  const { arts, items, size } = getMokaSheet(actor);
  const requestedApproach: MeansSelection & Approach = selection;
  const defaultApproach: Approach = forecast?.approach ?? {};
  const updateSelection = (nextSelection: MeansSelection & Approach) => onChange(nextSelection);
  const art = (requestedApproach.art === undefined ? defaultApproach.art : requestedApproach.art) ?? undefined;
  const item = items.find(({ id }) => id === (selection.items ?? forecast?.items)?.[0]);

  const names = listArtOptions(arts, attitude, kind && ATTACKS[kind], art);
  function formatArtOption(name: ArtName) {
    const ownArt = findArt(arts, name);
    const substituteArt = findRelatedArt(arts, name);
    // All attack Arts share a verb, so omit it to leave room for the subject on a phone.
    const title = kind && name.subject ? MOKA_TERMS.toQualifierParam(name.verb, name.subject) : describeArt(name);
    if (ownArt || !substituteArt) return `${t.tell(title)} ${ownArt?.value ?? 0}`;
    return t("moka.ui.related", { art: title, related: describeArt(substituteArt) });
  }
  const isOfferedArt = (name: ArtName) => names.some((other) => isSameArt(name, other));
  // Any equipped item except a spell can be used in an attack.
  const gear = items.filter(
    (candidate) =>
      candidate.equipped && candidate.mana === undefined && (kind || (candidate.art && isOfferedArt(candidate.art))),
  );
  // With no forecast, as for a target out of reach, the rules' default is unknown.
  const isDefaultUnknown = !forecast && requestedApproach.art === undefined && !selection.items;
  const defaultOptions = isDefaultUnknown ? [{ value: DEFAULT_OPTION, label: t("moka.ui.defaultMeans") }] : [];
  const emptyValue = isDefaultUnknown ? DEFAULT_OPTION : "";
  return (
    <div className="moka-options">
      <Select
        label={t("moka.ui.art")}
        value={art ? `${names.findIndex((name) => isSameArt(name, art))}` : emptyValue}
        options={[
          ...defaultOptions,
          { value: "", label: t("moka.ui.noArt") },
          ...names.map((name, index) => ({ value: `${index}`, label: formatArtOption(name) })),
        ]}
        onChange={(index) => updateSelection({ art: index === "" ? null : names[Number(index)] })}
      />
      {(gear.length > 0 || item) && (
        <Select
          label={t("ars.ui.using")}
          value={item?.id ?? emptyValue}
          options={[
            ...defaultOptions,
            { value: "", label: t("moka.ui.noItem") },
            ...[...new Set([...gear, ...(item ? [item] : [])])].map(({ id, name, purpose }) => ({
              value: id,
              label: purpose ? `${name} · ${t("ars.item.purpose", { purpose })}` : name,
            })),
          ]}
          onChange={(id) =>
            updateSelection(id ? { items: [id] } : { items: [], art: kind ? undefined : (art ?? null) })
          }
        />
      )}
      {kind === "ranged" && item && isThrown(item) && (
        <p className="text-muted">{t("moka.ui.thrown", { name: item.name })}</p>
      )}
      {item && getItemBody(item).size > size && (
        <Stepper
          label={t("moka.ui.hands")}
          note={t("moka.ui.hands.note")}
          min={1}
          max={MAX_HANDS}
          value={requestedApproach.hands ?? defaultApproach.hands ?? 1}
          onChange={(hands) => updateSelection({ ...selection, items: [item.id], hands })}
        />
      )}
    </div>
  );
}
