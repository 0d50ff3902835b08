import { Eraser, PenLine, Sparkles } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { HindranceButton } from "../sheet/hindrances.tsx";
import { type TaskProps, useChallenge } from "../view-hooks.ts";
import { buildAimFormProps, TextCommandDialog } from "./text-command-form.tsx";
import { usePoolDraft } from "./use-pool-draft.ts";

/** The optional actions of the assign step. */
export function PoolTools(props: TaskProps<"assign">) {
  const t = useTranslation();
  const { actor, due } = props;
  const { placed, isSuggested, updatePool } = usePoolDraft(props);
  const aimDialog = (
    <TextCommandDialog
      title={t("trinity.step.declare")}
      note={useChallenge()?.isOpposed ? undefined : t("trinity.ui.ownAim.note")}
      {...buildAimFormProps(t, actor.id)}
    />
  );
  return (
    <div className="tri-pool-tools">
      <Button icon={PenLine} variant="quiet" control="declare" onPress={() => void openDialog(aimDialog)}>
        {t("trinity.ui.ownAim")}
      </Button>
      <HindranceButton actor={actor} isCompact />
      {isSuggested && placed.length > 0 ? (
        <Button icon={Eraser} variant="quiet" onPress={() => updatePool([])}>
          {t("trinity.ui.clearPool")}
        </Button>
      ) : (
        <Button icon={Sparkles} variant="quiet" onPress={() => updatePool(due.suggested)}>
          {t("trinity.ui.suggestPool")}
        </Button>
      )}
    </div>
  );
}
