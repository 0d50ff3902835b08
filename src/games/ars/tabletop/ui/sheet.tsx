import { describeEffect } from "../rules/items.ts";
import "./sheet.css";
import { X } from "lucide-react";
import { formatSigned } from "../../../../i18n/message.ts";
import { Button, Row } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { GameIcon } from "../../../../web/components/game-icon.tsx";
import { Meter } from "../../../../web/components/layout.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { Attitudes } from "../../attitudes.ts";
import type { Derived } from "../rules/state.ts";
import { AttitudeButtons } from "./actions/attitude-buttons.tsx";
import { useArsAdapter } from "./adapter.ts";
import { getConditionIcon } from "./condition-icon.ts";
import { Face } from "./token.tsx";
import { type Actor, useCommand } from "./view-hooks.ts";

/** Fields displayed with their current value, and so excluded from the derived list. */
const POOLS = ["hitPoints", "mana", "coins"];

interface DerivedProps {
  attitudes: Attitudes;
  values: Derived;
  fields: readonly (keyof Derived)[];
  overrides?: Partial<Derived>;
}

/** Renders each derived value above its formula. */
export function DerivedValues({ attitudes, values, fields, overrides }: DerivedProps) {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  return (
    <dl className="derived">
      {fields.map((field) => (
        <div key={field}>
          <dt>{t(`ars.${field}`)}</dt>
          <dd className="stat-value">{values[field]}</dd>
          <dd className="breakdown">
            {overrides?.[field] === undefined
              ? t.tell(ruleset.describeFormula(field, attitudes))
              : t("ars.ui.overridden")}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function PoolMeter({ actor: { sheet }, pool }: { actor: Actor; pool: "hitPoints" | "mana" }) {
  const t = useTranslation();
  const { ruleset } = useArsAdapter();
  const maxValue = sheet.derived[pool];
  return (
    <div className="stack gap-small">
      <p className="row">
        <span className="grow pool-name">
          <strong>{t(`ars.${pool}`)}</strong>
          <span className="text-muted">
            {sheet.overrides[pool] === undefined
              ? t.tell(ruleset.describeFormula(pool, sheet))
              : t("ars.ui.overridden")}
          </span>
        </span>
        {pool === "hitPoints" && sheet.armour > 0 && (
          <span className="badge">{t("ars.ui.armour", { armour: sheet.armour })}</span>
        )}
        <span className="stat-value">{t("ars.ui.outOf", { value: sheet[pool], most: maxValue })}</span>
      </p>
      <Meter share={sheet[pool] / Math.max(1, maxValue)} kind={pool === "mana" ? "mana" : undefined} />
    </div>
  );
}

export function SheetHeading({ actor: { token } }: { actor: Actor }) {
  return (
    <div className="row">
      <Face token={token} />
      <h2 className="grow">{token.name}</h2>
      <RuleLink heading="Characters" />
    </div>
  );
}

export function Sheet({ actor }: { actor: Actor }) {
  const { ruleset, SheetExtras } = useArsAdapter();
  const { sheet } = actor;
  return (
    <div className="stack">
      <div className="card stack">
        <PoolMeter actor={actor} pool="hitPoints" />
        <PoolMeter actor={actor} pool="mana" />
      </div>
      <EffectList actor={actor} />
      <AttitudeButtons actor={actor} onOpen={openDialog} />
      <DerivedValues
        attitudes={sheet}
        values={sheet.derived}
        overrides={sheet.overrides}
        fields={ruleset.derivedFields.filter((field) => !POOLS.includes(field))}
      />
      {SheetExtras && <SheetExtras actor={actor} />}
    </div>
  );
}

/** Lists a character's conditions, effects and pending modifiers. The Magister can end each. */
export function EffectList({ actor: { id: characterId, sheet } }: { actor: Actor }) {
  const t = useTranslation();
  const send = useCommand();
  const { isMagister } = useTableSession();
  return (
    <>
      {sheet.effects.map((effect) => (
        <div key={effect.id} className="list-option">
          <Row
            before={<GameIcon name={getConditionIcon(effect.name)} width={26} height={26} />}
            title={effect.name}
            note={t.tell(describeEffect(effect))}
          />
          {isMagister && (
            <Button
              icon={X}
              label={t("app.removeNamed", { name: effect.name })}
              onPress={() => send({ type: "endEffect", who: characterId, effect: effect.id })}
            />
          )}
        </div>
      ))}
      {sheet.modifiers.length > 0 && (
        <div className="list-option">
          <Row
            title={t("ars.ui.nextTest")}
            note={t.tell({ list: sheet.modifiers.map(({ name, value }) => `${name} ${formatSigned(value)}`) })}
          />
          {isMagister && (
            <Button
              icon={X}
              label={t("app.removeNamed", { name: t("ars.ui.nextTest") })}
              onPress={() => send({ type: "clearModifiers", who: characterId })}
            />
          )}
        </div>
      )}
    </>
  );
}
