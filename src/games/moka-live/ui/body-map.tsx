import "./body-map.css";
import { Shield } from "lucide-react";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { getZoneName } from "../rules/body.ts";
import { getMaxZoneHitPoints, getZoneHitPoints, getZoneProtection } from "../rules/stats.ts";
import { type Hero, ZONES, type Zone, type ZonePoints } from "../rules/types.ts";

/** A body diagram with five selectable zones, oriented as the referee faces it. */
export function BodyMap({ hero, marks = {}, onTap }: { hero: Hero; marks?: ZonePoints; onTap(zone: Zone): unknown }) {
  const t = useTranslation();
  return (
    <div className="live-body">
      <span className="live-side text-muted">{t("mokaLive.ui.right")}</span>
      <span className="live-side left text-muted">{t("mokaLive.ui.left")}</span>
      {ZONES.map((zone) => {
        const [hitPoints, maxHitPoints, protection] = [
          getZoneHitPoints(hero, zone),
          getMaxZoneHitPoints(hero.build, zone),
          getZoneProtection(hero, zone),
        ];
        const state = hitPoints === 0 ? "lost" : hitPoints < maxHitPoints ? "hurt" : "whole";
        return (
          <button
            key={zone}
            type="button"
            className={`live-zone ${zone} ${state}`}
            aria-label={t("mokaLive.ui.zone", {
              zone: getZoneName(zone),
              left: hitPoints,
              most: maxHitPoints,
              protection,
            })}
            aria-pressed={marks[zone] ? true : undefined}
            onClick={() => onTap(zone)}
          >
            <span data-text={`${hitPoints}/${maxHitPoints}`} />
            {protection > 0 && (
              <span className="live-armour" data-text={protection}>
                <Shield aria-hidden />
              </span>
            )}
            {marks[zone] ? <span className="live-badge" data-text={marks[zone]} /> : null}
          </button>
        );
      })}
    </div>
  );
}
