import "./ask-dialog.css";
import { createMessage } from "../../../../../i18n/message.ts";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { CheckboxList, Toggle } from "../../../../../web/components/forms/fields.tsx";
import { Disclosure, EmptyState } from "../../../../../web/components/layout.tsx";
import { useDraft } from "../../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { Attitude } from "../../../attitudes.ts";
import { ModifierFields, useModifier } from "../actions/modifier-fields.tsx";
import { AttitudeChoice, ReasonField } from "../actions/test-fields.tsx";
import { useMagisterAdapter } from "../adapter.ts";
import { Face } from "../token.tsx";
import { useFinalCommand, useTokens } from "../view-hooks.ts";

/** With at most this many heroes, the footer has a button that asks each one. */
const MAX_HERO_BUTTONS = 6;

export function AskDialog() {
  const t = useTranslation();
  const send = useFinalCommand();
  const heroes = useTokens().filter(({ npc, seat, fallen }) => !fallen && (!npc || seat));
  const [checkedIds, setCheckedIds] = useDraft<string[]>("ask/who", []);
  const selectedIds = checkedIds.filter((id) => heroes.some((hero) => hero.id === id));
  const { AskFields } = useMagisterAdapter();
  const [{ attitude, fields }, setTest] = useDraft("ask/test", { attitude: "corpus" as Attitude, fields: {} });
  const changeTest = (nextAttitude: Attitude, extraFields = {}) =>
    setTest({ attitude: nextAttitude, fields: extraFields });
  const [reason, setReason] = useDraft("ask/reason", "");
  const [secret, setSecret] = useDraft("ask/secret", false);
  const modifier = useModifier("ask");
  const requestedIds = selectedIds.length > 0 ? selectedIds : heroes.map(({ id }) => id);
  const sendRequest = (who: string[]) =>
    send({
      type: "askForTest",
      who,
      attitude,
      ...fields,
      reason: reason.trim() || undefined,
      modifiers: modifier.list,
      secret,
    });
  const hasHeroButtons = heroes.length > 1 && heroes.length <= MAX_HERO_BUTTONS;
  const footer = (
    <>
      {hasHeroButtons && selectedIds.length === 0 && (
        <div className="hero-buttons">
          {heroes.map((hero) => (
            <Button
              key={hero.id}
              label={t("ars.ui.ask.one", { name: hero.name })}
              onPress={() => sendRequest([hero.id])}
            >
              <Face token={hero} />
              <span className="truncate">{hero.name}</span>
            </Button>
          ))}
        </div>
      )}
      <Button
        variant="primary"
        disabledReason={requestedIds.length > 0 ? undefined : createMessage("ars.ui.ask.nobody")}
        onPress={() => sendRequest(requestedIds)}
      >
        {t("ars.ui.ask.confirm", { count: selectedIds.length })}
      </Button>
    </>
  );
  const heroList = (
    <CheckboxList
      label={t("ars.ui.ask.who")}
      value={selectedIds}
      options={heroes.map(({ id, name }) => ({ value: id, title: name }))}
      onChange={setCheckedIds}
    />
  );
  return (
    <Dialog title={t("ars.ui.ask")} aside={<RuleLink heading="Tests" />} footer={footer}>
      <AttitudeChoice value={attitude} onChange={changeTest} />
      {AskFields && <AskFields attitude={attitude} fields={fields} onChange={changeTest} />}
      {heroes.length === 0 ? <EmptyState text={t("ars.ui.ask.nobody")} /> : !hasHeroButtons && heroList}
      <ReasonField value={reason} onChange={setReason} />
      <Toggle label={t("ars.ui.ask.blind")} note={t("ars.ui.ask.blind.note")} value={secret} onChange={setSecret} />
      {hasHeroButtons && <Disclosure title={t("ars.ui.ask.several")}>{heroList}</Disclosure>}
      <Disclosure title={t("ars.ui.modifier")}>
        <ModifierFields modifier={modifier} />
      </Disclosure>
    </Dialog>
  );
}
