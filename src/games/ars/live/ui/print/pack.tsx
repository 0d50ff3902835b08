import "./print.css";
import { QrCode } from "../../../../../web/components/qr-code.tsx";
import { Blocks, PrintSection } from "../../../../../web/features/print/blocks.tsx";
import { CutOutCard } from "../../../../../web/features/print/cards.tsx";
import { RunningHeader } from "../../../../../web/features/print/running-header.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { LiveOptions } from "../../rules/state.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import type { PackSecrets } from "./pack-secrets.ts";
import { buildItemCard, describeRecoveryRule, type LivePrintLayout, SAFETY_RULES } from "./print-layout.ts";

interface PackProps {
  character: CharacterView;
  secrets: PackSecrets;
  printLayout: LivePrintLayout;
  eventName: string;
  options: LiveOptions;
  link: string;
}

function SecretsSection({ name, secrets: { faction, goal } }: { name: string; secrets: PackSecrets }) {
  const t = useTranslation();
  if (!(faction || goal)) return null;
  return (
    <section className="pack-secrets">
      <h3>{t("desk.secrets.print", { name })}</h3>
      {faction && (
        <p className="prose">
          <strong>
            {t("desk.faction")}: {faction.name}
          </strong>
          {faction.text && `\n${faction.text}`}
        </p>
      )}
      {goal && (
        <p className="prose">
          <strong>{t("desk.goal")}:</strong> {goal}
        </p>
      )}
    </section>
  );
}

/** Receives only the crew's view of one character and its own `secrets`, so it cannot include the Magister's notes. */
export function Pack({ character, secrets, printLayout, eventName, options, link }: PackProps) {
  const t = useTranslation();
  const adapter = useDeskAdapter();
  const { build, player, code, condition } = character;
  const background = adapter.getBackground(build);
  const { blocks, howToPlay, blanks = [] } = printLayout.buildPack(character, options);
  const items = condition.items.filter(({ whereabouts }) => whereabouts !== "torn");
  // Cards pass between players, so none shows the sheet's code, and a Master Card does not reveal its maker.
  const cards = [...items.map((item) => buildItemCard(adapter.ruleset, item)), ...blanks];
  return (
    <article className="print-page form pack">
      <RunningHeader texts={[eventName, build.name, player]} />
      <div className="form-header">
        <div className="grow">
          <h2>{build.name}</h2>
          {player && <p>{t("form.playedBy", { player })}</p>}
        </div>
        <div className="pack-code">
          <strong>{code}</strong>
          <small>{t("print.scan")}</small>
        </div>
        <QrCode link={link} label={t("print.qr", { name: build.name })} />
      </div>
      <Blocks blocks={blocks} />
      {background && (
        <PrintSection heading={t("cast.background")} isLong>
          <p className="prose">{background}</p>
        </PrintSection>
      )}
      <section className="pack-rules">
        <div className="pack-safety">
          <h3>{t("print.safety")}</h3>
          <ol>
            {SAFETY_RULES.map((rule) => (
              <li key={rule.key}>{t.tell(rule)}</li>
            ))}
          </ol>
        </div>
        <div>
          <h3>{t("print.howToPlay")}</h3>
          <ul>
            {[...howToPlay, describeRecoveryRule(options)]
              .flatMap((rule) => t.tell(rule).split("\n"))
              .map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
          </ul>
        </div>
      </section>
      <SecretsSection name={build.name} secrets={secrets} />
      <div className="print-cards">
        {cards.map((card, index) => (
          <CutOutCard key={index} card={card} ownerLabel={card.isFolded ? eventName : build.name} />
        ))}
      </div>
    </article>
  );
}
