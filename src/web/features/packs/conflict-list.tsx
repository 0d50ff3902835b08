import { RESOLUTIONS, type Resolution } from "../../../engine/packs/merge-report.ts";
import type { ConflictSummary } from "../../../protocol/packs.ts";
import { Row } from "../../components/button.tsx";
import { SegmentedControl } from "../../components/forms/fields.tsx";
import { Section } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "../documents/searchable-list.tsx";

/** The Magister's choices, by the key of each conflict. */
export type Resolutions = Record<string, Resolution>;

/** A draft may hold a choice that the conflict no longer offers. */
export const getResolution = (chosen: Resolutions, { key, resolutions }: ConflictSummary): Resolution =>
  resolutions.find((resolution) => resolution === chosen[key]) ?? "keep";

interface ConflictListProps {
  conflicts: readonly ConflictSummary[];
  value: Resolutions;
  onChange(value: Resolutions): void;
}

export function ConflictList({ conflicts, value, onChange }: ConflictListProps) {
  const t = useTranslation();
  const toOptions = (resolutions: readonly Resolution[]) =>
    resolutions.map((resolution) => ({ value: resolution, label: t("pack.resolution", { resolution }) }));
  const chooseForAll = (resolution: Resolution) => Object.fromEntries(conflicts.map(({ key }) => [key, resolution]));
  const offeredResolutions = RESOLUTIONS.filter((resolution) =>
    conflicts.some(({ resolutions }) => resolutions.includes(resolution)),
  );
  const commonResolution = offeredResolutions.find((resolution) => {
    const uniform = chooseForAll(resolution);
    return conflicts.every((conflict) => getResolution(value, conflict) === getResolution(uniform, conflict));
  });
  return (
    <Section title={t("pack.import.conflicts", { count: conflicts.length })}>
      {conflicts.length > 2 && (
        <SegmentedControl
          label={t("pack.import.all")}
          value={commonResolution}
          options={toOptions(offeredResolutions)}
          onChange={(resolution) => onChange(resolution === "keep" ? {} : chooseForAll(resolution))}
        />
      )}
      <SearchableList label={t("pack.import.search")} items={conflicts} pageSize={20}>
        {(conflict) => (
          <div key={conflict.key} className="card stack gap-small">
            <div className="row">
              <Row title={conflict.name} note={conflict.note} />
              <span className="badge">{t("pack.kind", { kind: conflict.kind })}</span>
            </div>
            {conflict.resolutions.length > 1 && (
              <SegmentedControl
                label={`${t("pack.kind", { kind: conflict.kind })}: ${conflict.name}`}
                isLabelHidden
                value={getResolution(value, conflict)}
                options={toOptions(conflict.resolutions)}
                onChange={(resolution) => onChange({ ...value, [conflict.key]: resolution })}
              />
            )}
          </div>
        )}
      </SearchableList>
    </Section>
  );
}
