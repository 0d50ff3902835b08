import { Dice5, Dices } from "lucide-react";
import type { Message } from "../../../../i18n/message.ts";
import { Button } from "../../../components/button.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useTableSession, useTableView } from "../session-context.ts";

interface RollButtonsProps {
  label: string;
  disabledReason?: Message | undefined;
  /** Reduces the buttons' width, for a row with little space. */
  compact?: boolean;
  onRoll(options: { realDice: boolean }): Promise<unknown>;
}

/** A button for a generated roll and, where the table allows it, one to enter the faces of physical dice. */
export function RollButtons({ label, disabledReason, compact, onRoll }: RollButtonsProps) {
  const t = useTranslation();
  const { isMagister } = useTableSession();
  const { realDice } = useTableView();
  return (
    <div className={compact ? "row compact" : "row"}>
      <Button
        variant="primary"
        className="grow"
        control="roll"
        icon={compact ? undefined : Dices}
        disabledReason={disabledReason}
        onPress={() => onRoll({ realDice: false })}
      >
        {label}
      </Button>
      {(realDice || isMagister) && (
        <Button
          icon={Dice5}
          label={t("dice.real")}
          disabledReason={disabledReason}
          onPress={() => onRoll({ realDice: true })}
        >
          {compact ? undefined : t("dice.real")}
        </Button>
      )}
    </div>
  );
}
