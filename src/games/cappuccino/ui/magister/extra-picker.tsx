import { EyeOff } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { Portrait } from "../health.tsx";
import { useCurrentActor, useSelectCharacter, useTokens } from "../view-hooks.ts";

/** More would push the cards out of sight. The cast list has them all. */
const MAX_LISTED_EXTRAS = 6;

/** Selects an extra without leaving the main panel. */
export function ExtraPicker() {
  const t = useTranslation();
  const selectCharacter = useSelectCharacter();
  const selectedId = useCurrentActor()?.id;
  const extras = useTokens().filter(({ npc, fallen }) => npc && !fallen);
  if (extras.length === 0) return null;
  return (
    <div className="row wrap cap-extra-picker">
      {extras.slice(0, MAX_LISTED_EXTRAS).map((token) => (
        <Button
          key={token.id}
          label={t("cappuccino.ui.playExtra", { who: token.name })}
          pressed={token.id === selectedId}
          onPress={() => selectCharacter(token.id)}
        >
          <Portrait token={token} />
          <span className="truncate">{token.name}</span>
          {token.hidden && <EyeOff aria-hidden />}
        </Button>
      ))}
    </div>
  );
}
