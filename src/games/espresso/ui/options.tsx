import type { OptionsProps } from "../../../web/features/table/game-screens.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { Options } from "../../ars/tabletop/rules/state.ts";
import { useTokens } from "../../ars/tabletop/ui/view-hooks.ts";
import type { EspressoOptions } from "../rules/edition.ts";
import { EditionField } from "./edition-field.tsx";

/** Shows the edition. The server also refuses a change if the table's characters have all been removed. */
export function OptionFields({ options, onChange }: OptionsProps<Options & Partial<EspressoOptions>>) {
  const t = useTranslation();
  const isFixed = useTokens().length > 0;
  return (
    <fieldset className="stack gap-small" aria-label={t("espresso.edition")} disabled={isFixed}>
      <EditionField value={options.edition} onChange={(edition) => onChange({ edition })} />
      <p className="text-muted">{t("espresso.edition.fixed", { isFixed })}</p>
    </fieldset>
  );
}
