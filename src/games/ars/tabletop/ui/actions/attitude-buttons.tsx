import type { ReactNode } from "react";
import { type PressProps, usePress } from "../../../../../web/components/button.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import { ATTITUDES, type Attitude } from "../../../attitudes.ts";
import type { Actor } from "../view-hooks.ts";
import { TestDialog } from "./test-dialogs.tsx";

interface AttitudeButtonsProps extends Pick<PressProps, "disabledReason"> {
  actor: Actor;
  /** Opens the `dialog` that tests the pressed Attitude. */
  onOpen(dialog: ReactNode): void;
}

/** Renders a button with the value of each Attitude. */
export function AttitudeButtons({ actor, disabledReason, onOpen }: AttitudeButtonsProps) {
  return (
    <div className="attitudes">
      {ATTITUDES.map((attitude) => (
        <AttitudeButton
          key={attitude}
          attitude={attitude}
          value={actor.sheet[attitude]}
          disabledReason={disabledReason}
          onPress={() => onOpen(<TestDialog characterId={actor.id} attitude={attitude} />)}
        />
      ))}
    </div>
  );
}

function AttitudeButton({ attitude, value, ...pressProps }: PressProps & { attitude: Attitude; value: number }) {
  const t = useTranslation();
  const name = t(`ars.${attitude}`);
  return (
    <button
      type="button"
      className="button"
      aria-label={t("ars.ui.testNamed", { attitude: name, value })}
      {...usePress(pressProps)}
    >
      <span className="stat-value">{value}</span> {name}
    </button>
  );
}
