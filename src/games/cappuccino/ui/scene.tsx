import { CloudMoon, PartyPopper } from "lucide-react";
import { EmptyState, Section } from "../../../web/components/layout.tsx";
import { IllustratedSetting, useSetting } from "../../../web/features/cast/setting.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { scrollIntoViewOnMount } from "../../../web/platform/scroll-into-view.ts";
import { Portrait } from "./health.tsx";
import { ObjectChips } from "./pictures.tsx";
import { RoundTable } from "./round-table.tsx";
import { isInScene, useScene, useTokens, useViewFragment } from "./view-hooks.ts";

export function Ending() {
  const t = useTranslation();
  const { ending } = useScene();
  const heroes = useTokens().filter(({ npc }) => !npc);
  if (!ending) return null;
  const Icon = ending === "happy" ? PartyPopper : CloudMoon;
  return (
    <div ref={scrollIntoViewOnMount} className="card scene-outcome cap-outcome">
      <Icon aria-hidden />
      <h2>{t(`cappuccino.ui.${ending}`)}</h2>
      <p>{t(`cappuccino.ui.${ending}.text`)}</p>
      <ul className="row wrap cap-heroes">
        {heroes.map((hero) => (
          <li key={hero.id} className="cap-seat">
            <Portrait token={hero} />
            <span className="cap-name truncate">{hero.name}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The scene as a player sees it. */
export function TablePanel() {
  const t = useTranslation();
  const { name, description } = useSetting();
  const objects = useViewFragment("objects");
  const extras = useTokens().filter((token) => token.npc && isInScene(token));
  return (
    <div className="stack">
      {(name || description) && <IllustratedSetting />}
      <RoundTable isCompact />
      {!name && !description && <EmptyState text={t("cappuccino.ui.noScene")} />}
      {extras.length > 0 && (
        <Section title={t("cappuccino.ui.alsoHere")}>
          <ul className="row wrap cap-extras">
            {extras.map((token) => (
              <li key={token.id} className="row">
                <Portrait token={token} />
                {token.name}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {objects.length > 0 && (
        <Section title={t("cappuccino.lying")}>
          <ObjectChips objects={objects} />
        </Section>
      )}
    </div>
  );
}
