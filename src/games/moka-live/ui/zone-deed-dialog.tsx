import type { ReactNode } from "react";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { Button } from "../../../web/components/button.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { scrollIntoViewOnMount } from "../../../web/platform/scroll-into-view.ts";
import type { Judgement } from "../../ars/live/rules/judging/judge-deed.ts";
import { getDisplayName } from "../../ars/live/rules/namesakes.ts";
import { DeedDialog, type DeedDialogProps } from "../../ars/live/ui/deeds/deed-dialog.tsx";
import { useJudgeDeed, useRecordAndClose } from "../../ars/live/ui/deeds/use-record-deed.tsx";
import { sumZonePoints } from "../rules/stats.ts";
import type { Hero, Zone, ZonePoints } from "../rules/types.ts";
import { BodyMap } from "./body-map.tsx";
import { useOptions } from "./view-hooks.ts";

interface ZoneDeedDialogProps extends DeedDialogProps {
  draftId: string;
  /** The character whose zones take `points`. */
  hero: Hero | undefined;
  points: number;
  /** Shares the points among zones, whatever the house rule. */
  mustShare?: boolean;
  /** Rendered below the body map. */
  extras?: ReactNode;
}

export const isZoneMissing = (result: Judgement | Refusal) =>
  isRefusal(result) && result.refused.key === "mokaLive.refusal.pickZone";

/** A deed that puts points on a body. If they all go on one zone, tapping that zone records it. */
export function ZoneDeedDialog({ hero, mustShare, ...props }: ZoneDeedDialogProps) {
  const isShared = useOptions().spellPoints === "shared" || mustShare;
  if (!hero || props.points === 0)
    return (
      <DeedDialog {...props}>
        {props.children}
        {props.extras}
      </DeedDialog>
    );
  return isShared ? <SharedZonesDialog {...props} hero={hero} /> : <OneZoneDialog {...props} hero={hero} />;
}

function OneZoneDialog({ hero, children, extras, ...props }: ZoneDeedDialogProps & { hero: Hero }) {
  const t = useTranslation();
  const [previewDeed, recordDeed] = [useJudgeDeed(), useRecordAndClose()];
  const { deed } = props;
  const [result, anyZoneResult] = [previewDeed(deed), previewDeed({ ...deed, zone: "trunk" }, true)];
  const footer = isZoneMissing(previewDeed(deed, true)) ? (
    <div className="caption" aria-live="polite">
      {isRefusal(result) && !isZoneMissing(result) && <p className="text-error">{t.tell(result.refused)}</p>}
      <strong>{t("mokaLive.ui.pickZone", { who: getDisplayName(hero) })}</strong>
      {!isRefusal(anyZoneResult) && anyZoneResult.told.working && (
        <span className="text-muted">{t.tell(anyZoneResult.told.working)}</span>
      )}
    </div>
  ) : undefined;
  return (
    <DeedDialog {...props} footer={footer}>
      {children}
      <div ref={scrollIntoViewOnMount}>
        <BodyMap hero={hero} onTap={(zone) => recordDeed({ ...deed, zone })} />
      </div>
      {extras}
    </DeedDialog>
  );
}

function SharedZonesDialog({
  draftId,
  hero,
  points,
  deed,
  children,
  extras,
  ...props
}: ZoneDeedDialogProps & { hero: Hero }) {
  const t = useTranslation();
  const [taps, setTaps] = useDraft<Zone[]>(`${draftId}/zones`, []);
  const zones: ZonePoints = {};
  for (const zone of taps.slice(0, points)) zones[zone] = (zones[zone] ?? 0) + 1;
  return (
    <DeedDialog {...props} deed={taps.length > 0 ? { ...deed, zones } : deed}>
      {children}
      <div className="row">
        <p className="text-muted grow">
          {t("mokaLive.ui.sharePoints", { points, left: points - sumZonePoints(zones) })}
        </p>
        <Button variant="quiet" onPress={() => setTaps([])}>
          {t("mokaLive.ui.startOver")}
        </Button>
      </div>
      <div ref={scrollIntoViewOnMount}>
        <BodyMap hero={hero} marks={zones} onTap={(zone) => setTaps([...taps, zone])} />
      </div>
      {extras}
    </DeedDialog>
  );
}
