import { Eye, MapPin, Trash2 } from "lucide-react";
import { Button } from "../../../../../web/components/button.tsx";
import { closeAllDialogs } from "../../../../../web/components/dialog/dialog.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { ThingView } from "../../rules/view.ts";
import { useMagisterAdapter } from "../adapter.ts";
import { startSpacePick } from "../interaction-state.ts";
import { isHiddenByMagister } from "../token.tsx";
import { useCommand, useScene } from "../view-hooks.ts";

export function ThingTools({ thing }: { thing: ThingView }) {
  const t = useTranslation();
  const send = useCommand();
  const { grid } = useScene();
  const { ThingTools: RulesetThingTools } = useMagisterAdapter();
  const { id, name } = thing;
  function startPlacement() {
    closeAllDialogs();
    startSpacePick({ kind: "place", what: id, name });
  }
  return (
    <>
      {RulesetThingTools && <RulesetThingTools thing={thing} />}
      {isHiddenByMagister(thing) && (
        <Button
          icon={Eye}
          label={t("cast.revealNamed", { name })}
          onPress={() => send({ type: "revealThing", thing: id })}
        />
      )}
      {grid && <Button icon={MapPin} label={t("ars.ui.placeNamed", { name })} onPress={startPlacement} />}
      <Button
        icon={Trash2}
        label={t("app.removeNamed", { name })}
        onPress={() => send({ type: "removeThing", thing: id })}
      />
    </>
  );
}
