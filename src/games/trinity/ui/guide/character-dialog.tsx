import { Award, HeartCrack, LockOpen, LogIn, LogOut, Pencil, Plus, SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { Background } from "../../../../web/features/cast/background.tsx";
import { MemberTools } from "../../../../web/features/cast/member-tools.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { TextCommandDialog } from "../round/text-command-form.tsx";
import { HindranceSuggestion } from "../sheet/hindrances.tsx";
import { CharacterSheet } from "../sheet/sheet.tsx";
import { useChallenge, useDialogCommand, useWaive, waiveFlag, withActor } from "../view-hooks.ts";
import { InflictDialog } from "./inflict-dialog.tsx";
import { OverrideDialog } from "./override-dialog.tsx";
import { TraitDialog } from "./trait-dialog.tsx";

const createOpenHandler = (dialog: ReactNode) => () => void openDialog(dialog);

/** A character's full sheet, with the story guide's actions for it. */
export const CharacterDialog = withActor(({ actor }) => {
  const t = useTranslation();
  const send = useDialogCommand();
  const challenge = useChallenge();
  const waive = useWaive();
  const { id: characterId, token, entrant } = actor;
  const awardDialog = (
    <TextCommandDialog
      title={t("trinity.ui.award")}
      label={t("trinity.ui.award.reason")}
      placeholder={t("trinity.ui.award.example")}
      action={t("trinity.ui.award.confirm")}
      isOptional
      buildCommand={(reason) => ({ type: "award", who: characterId, reason: reason || undefined })}
    />
  );
  return (
    <Dialog title={token.name} wide>
      <HindranceSuggestion actor={actor} />
      <div className="auto-grid">
        <Button icon={Award} onPress={createOpenHandler(awardDialog)}>
          {t("trinity.ui.award")}
        </Button>
        <Button icon={HeartCrack} onPress={createOpenHandler(<InflictDialog characterId={characterId} />)}>
          {t("trinity.ui.inflict")}
        </Button>
        <Button icon={Plus} onPress={createOpenHandler(<TraitDialog characterId={characterId} />)}>
          {t("trinity.ui.grant")}
        </Button>
        <Button icon={SlidersHorizontal} onPress={createOpenHandler(<OverrideDialog characterId={characterId} />)}>
          {t("trinity.ui.override")}
        </Button>
        {challenge && (
          <Button
            icon={entrant ? LogOut : LogIn}
            onPress={() => send({ type: entrant ? "withdraw" : "enter", who: characterId })}
          >
            {t(entrant ? "trinity.ui.withdraw" : "trinity.ui.enter")}
          </Button>
        )}
        <Button icon={LockOpen} pressed={waive ?? false} onPress={() => waiveFlag.set(!waive)}>
          {t("trinity.ui.waive")}
        </Button>
        <MemberTools token={token} />
      </div>
      <CharacterSheet
        actor={actor}
        renderTraitTool={(trait) => (
          <Button
            variant="quiet"
            icon={Pencil}
            label={t("trinity.ui.change", { name: trait.name })}
            onPress={createOpenHandler(<TraitDialog characterId={characterId} trait={trait} />)}
          />
        )}
      />
      <Background characterId={characterId} />
    </Dialog>
  );
});
