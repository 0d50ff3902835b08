import { Coins } from "lucide-react";
import { isPlayedBy } from "../../../../../engine/characters/players.ts";
import { Button, RowButton } from "../../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { useEditDraft } from "../../../../../web/drafts/use-draft.ts";
import { RuleLink } from "../../../../../web/features/table/rules/rule-link.tsx";
import { usePlayers } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { getSeatBudget } from "../../rules/creation.ts";
import { PointsField } from "../options.tsx";
import { useFinalCommand, useOptions, useScene, useTokens } from "../view-hooks.ts";

/** Lists the players who have no hero yet, with the Creation Points of each. */
export function Budgets() {
  const t = useTranslation();
  const { points: defaultPoints } = useOptions();
  const { budgets } = useScene();
  const heroes = useTokens().filter(({ npc, fallen }) => !npc && !fallen);
  const playersWithoutHero = usePlayers().filter(({ seat }) => !heroes.some((hero) => isPlayedBy(hero, seat)));
  if (playersWithoutHero.length === 0) return null;
  return (
    <Section title={t("ars.ui.building")}>
      {playersWithoutHero.map(({ seat, name }) => {
        const points = getSeatBudget(seat, defaultPoints, budgets);
        return (
          <RowButton
            key={seat}
            before={<Coins aria-hidden />}
            title={name}
            note={t("ars.ui.building.note", { points })}
            onPress={() => void openDialog(<BudgetDialog seat={seat} points={points} />)}
          />
        );
      })}
    </Section>
  );
}

function BudgetDialog({ seat, ...initial }: { seat: string; points: number }) {
  const t = useTranslation();
  const send = useFinalCommand();
  const { points: defaultPoints } = useOptions();
  const [points, setPoints] = useEditDraft(`budget/${seat}`, initial.points);
  const footer = (
    <Button
      variant="primary"
      onPress={() => send({ type: "grantPoints", seat, points: points === defaultPoints ? null : points })}
    >
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog
      title={t("ars.ui.budgetOf", { player: { seat } })}
      aside={<RuleLink heading="Characters" />}
      footer={footer}
    >
      <PointsField value={points} onChange={setPoints} />
      <p className="text-muted">{t("ars.ui.budgetOf.note", { points: defaultPoints })}</p>
    </Dialog>
  );
}
