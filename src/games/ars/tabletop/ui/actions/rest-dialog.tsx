import { Armchair, BedDouble } from "lucide-react";
import { RowButton } from "../../../../../web/components/button.tsx";
import { Dialog } from "../../../../../web/components/dialog/dialog.tsx";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { useRulesetText } from "../adapter.ts";
import { useFinalCommand } from "../view-hooks.ts";

/** Asks for the length of a rest, which no rule limits outside rounds. */
export function RestDialog({ characterId }: { characterId: string }) {
  const t = useTranslation();
  const formatText = useRulesetText();
  const send = useFinalCommand();
  return (
    <Dialog title={t("ars.ui.rest")} aside={<RuleLink heading="Rest" />}>
      <div className="stack gap-small">
        {(["short", "long"] as const).map((length) => (
          <RowButton
            key={length}
            before={length === "long" ? <BedDouble aria-hidden /> : <Armchair aria-hidden />}
            title={t(`ars.ui.rest.${length}`)}
            note={formatText(`ars.ui.rest.${length}.note`)}
            onPress={() => send({ type: "rest", who: characterId, fully: length === "long" })}
          />
        ))}
      </div>
    </Dialog>
  );
}
