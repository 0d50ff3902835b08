import { BicepsFlexed, HeartPlus } from "lucide-react";
import { RowButton } from "../../../web/components/button.tsx";
import { useReplaceDialog } from "../../../web/components/dialog/use-replace-dialog.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { useArsAdapter } from "../../ars/tabletop/ui/adapter.ts";
import { useActionFields } from "../../ars/tabletop/ui/interaction-state.ts";
import type { Actor } from "../../ars/tabletop/ui/view-hooks.ts";
import { CastDialog } from "./cast-dialog.tsx";

const HELPFUL_EFFECTS = [
  ["healing", HeartPlus],
  ["bonus", BicepsFlexed],
] as const;

/** Offers the improvised spells that help the ally `targetId`, if the edition has them. */
export function AllySpells({ actor, targetId }: { actor: Actor; targetId: string }) {
  const t = useTranslation();
  const replaceDialog = useReplaceDialog();
  const { closed } = useActionFields(actor);
  if (!useArsAdapter().ruleset.hasImprovisedMagic) return null;
  return HELPFUL_EFFECTS.map(([effect, Icon]) => (
    <RowButton
      key={effect}
      before={<Icon aria-hidden />}
      title={t("ars.ui.castNamed", { name: t(`ars.magic.${effect}`) })}
      disabledReason={closed.cast}
      onPress={replaceDialog(<CastDialog characterId={actor.id} effect={effect} target={targetId} />)}
    />
  ));
}
