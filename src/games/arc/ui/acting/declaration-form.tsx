import { LIMITS } from "../../../../engine/limits.ts";
import { createMessage, formatSigned } from "../../../../i18n/message.ts";
import { AdaptiveSelect } from "../../../../web/components/forms/adaptive-select.tsx";
import { SegmentedControl, TextField } from "../../../../web/components/forms/fields.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { scrollIntoViewOnMount } from "../../../../web/platform/scroll-into-view.ts";
import { toTicks } from "../../rules/characteristics.ts";
import type { Term } from "../../rules/options.ts";
import type { Declaration } from "../../rules/state.ts";
import { type Actor, useArcOptions, useTokens } from "../view-hooks.ts";
import { NO_TICKS, TickField, type TickSelection } from "./tick-field.tsx";

/** The form state of a declaration. */
export interface DeclarationDraft {
  text: string;
  ticks: TickSelection;
  target: string;
  /** Empty, "condition", "opening", or "aim:" followed by a row's name. */
  aim: string;
  /** The name of a condition or an opening. */
  mark: string;
}

export const EMPTY_DRAFT: DeclarationDraft = { text: "", ticks: NO_TICKS, target: "", aim: "", mark: "" };

const LISTED_AIM_PREFIX = "aim:";
const isFreeTextAim = (aim: string): aim is "condition" | "opening" => aim === "condition" || aim === "opening";

export const formatAimLabel = ({ name, value }: Term) => (value ? `${name} ${formatSigned(value)}` : name);

export function toDraft({ text, ticks, target, aim }: Declaration): DeclarationDraft {
  const aimValue = aim?.row ? LISTED_AIM_PREFIX + aim.row.name : (aim?.kind ?? "");
  return {
    text,
    ticks: toTicks(ticks),
    target: target?.id ?? "",
    aim: aimValue,
    mark: aim?.row ? "" : (aim?.name ?? ""),
  };
}

/** Returns an error if the draft's aim is a condition or an opening with no name. */
export function validateDraft({ target, aim, mark }: DeclarationDraft) {
  return target && isFreeTextAim(aim) && !mark.trim() ? createMessage(`arc.ui.name.${aim}.missing`) : undefined;
}

/** Returns the fields of a `declare` or an `amend` command. */
export function toCommandFields({ text, ticks, target, aim, mark }: DeclarationDraft) {
  const aimFields = isFreeTextAim(aim) ? { [aim]: mark } : { aim: aim.slice(LISTED_AIM_PREFIX.length) || undefined };
  return { text: text.trim() || undefined, ...ticks, ...(target ? { target, ...aimFields } : {}) };
}

export function DeclarationForm({
  actor,
  draft,
  onChange,
  omitsListedAims,
}: {
  actor: Actor;
  draft: DeclarationDraft;
  onChange(draft: DeclarationDraft): void;
  /** For a dialog whose submit buttons are the table's aims. */
  omitsListedAims?: boolean;
}) {
  const t = useTranslation();
  const { aims } = useArcOptions();
  const listedAims = omitsListedAims ? [] : aims;
  const targets = useTokens().filter(({ hidden }) => !hidden);
  const bindField = <Key extends keyof DeclarationDraft>(key: Key) => ({
    value: draft[key],
    onChange: (value: DeclarationDraft[Key]) => onChange({ ...draft, [key]: value }),
  });
  return (
    <>
      <TextField
        label={t("arc.ui.attempt")}
        placeholder={t("arc.ui.attempt.example")}
        maxLength={LIMITS.phraseLength}
        {...bindField("text")}
      />
      <TickField label={t("arc.ui.ticks")} actor={actor} {...bindField("ticks")} />
      <AdaptiveSelect
        label={t("arc.ui.target")}
        options={[
          { value: "", label: t("arc.ui.nobody") },
          ...targets.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        {...bindField("target")}
      />
      {draft.target && (
        <div ref={scrollIntoViewOnMount}>
          <SegmentedControl
            label={t(omitsListedAims ? "arc.ui.ownAim" : "arc.ui.aim")}
            options={[
              { value: "", label: t("arc.ui.none") },
              ...listedAims.map((aim) => ({ value: LISTED_AIM_PREFIX + aim.name, label: formatAimLabel(aim) })),
              { value: "opening", label: t("arc.ui.opening") },
              { value: "condition", label: t("arc.ui.otherAim") },
            ]}
            {...bindField("aim")}
          />
        </div>
      )}
      {draft.target && isFreeTextAim(draft.aim) && (
        <div ref={scrollIntoViewOnMount}>
          <TextField
            label={t(`arc.ui.name.${draft.aim}`)}
            placeholder={t(`arc.ui.name.${draft.aim}.example`)}
            {...bindField("mark")}
          />
        </div>
      )}
    </>
  );
}
