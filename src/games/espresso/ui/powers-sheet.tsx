import { Eye } from "lucide-react";
import { Button, Row } from "../../../web/components/button.tsx";
import { ConfirmDialog, openDialog } from "../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../web/components/layout.tsx";
import { useSendCommand } from "../../../web/features/table/commands/command-hooks.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import type { Actor } from "../../ars/tabletop/ui/view-hooks.ts";
import { describePowerKind } from "../rules/powers.ts";

/** Lists a character's powers, with a button that reveals each secret one. */
export function PowersSection({ actor: { id: characterId, sheet } }: { actor: Actor }) {
  const t = useTranslation();
  const send = useSendCommand();
  if (!sheet.powers?.length) return null;
  const confirmReveal = (name: string) =>
    void openDialog(
      <ConfirmDialog
        title={t("espresso.ui.reveal.title", { name })}
        text={t("espresso.ui.reveal.text")}
        action={t("espresso.ui.reveal")}
        onConfirm={() => send({ type: "revealPower", who: characterId, power: name })}
      />,
    );
  return (
    <Section title={t("espresso.powers")} aside={<RuleLink heading="Powers" />}>
      {sheet.powers.map((power, index) => (
        <div key={index} className="list-option">
          <Row title={power.name} note={t.tell(describePowerKind(power))} />
          {power.secret && (
            <Button icon={Eye} onPress={() => confirmReveal(power.name)}>
              {t("espresso.ui.reveal")}
            </Button>
          )}
        </div>
      ))}
    </Section>
  );
}
