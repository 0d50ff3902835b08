import { Scale, Sword } from "lucide-react";
import { Button } from "../../../../../web/components/button.tsx";
import { Dialog, useCloseDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../../../../web/components/dialog/use-replace-dialog.ts";
import { Meter } from "../../../../../web/components/layout.tsx";
import { UploadedImage } from "../../../../../web/features/images/uploaded-image.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { TokenView } from "../../rules/view.ts";
import { openAttackDialog } from "../actions/attack-dialog.tsx";
import { ContestDialog } from "../actions/joint-test-dialogs.tsx";
import { UsableItems } from "../actions/usable-items.tsx";
import { useArsAdapter, useRulesetText } from "../adapter.ts";
import { useCurrentActor } from "../interaction-state.ts";
import { describeHealth, Face } from "../token.tsx";
import { type Actor, useTokens } from "../view-hooks.ts";

/** Shows a character's public information, and the actions that the current actor can take against it. */
export function TokenDialog({ id }: { id: string }) {
  const t = useTranslation();
  const formatText = useRulesetText();
  const token = useTokens().find((candidate) => candidate.id === id);
  const actor = useCurrentActor();
  const { AllyActions } = useArsAdapter();
  if (!token) return null;
  const isTarget = actor && actor.id !== id && !token.fallen;
  const canChallenge = isTarget && !actor.offers.closed.contest;
  return (
    <Dialog title={token.name} footer={canChallenge && <ChallengeButtons actor={actor} token={token} />}>
      {token.portrait && <UploadedImage id={token.portrait} alt="" className="large-portrait" />}
      <div className="row">
        <Face token={token} />
        <div className="stack gap-small grow">
          <p>{t.tell(describeHealth(token))}</p>
          <Meter share={token.health} />
        </div>
      </div>
      {token.looks && <p className="text-muted">{formatText("ars.ui.looks", { looks: token.looks })}</p>}
      {token.seat && <p className="text-muted">{t("ars.ui.playedBy", { player: { seat: token.seat } })}</p>}
      {token.effects.length > 0 && <p>{t("ars.ui.under", { effects: { list: token.effects } })}</p>}
      {isTarget && !actor.token.fallen && (
        <div className="stack gap-small">
          <UsableItems actor={actor} target={token} />
          {AllyActions && token.side === actor.token.side && <AllyActions actor={actor} targetId={id} />}
        </div>
      )}
    </Dialog>
  );
}

function ChallengeButtons({ actor, token }: { actor: Actor; token: TokenView }) {
  const t = useTranslation();
  const close = useCloseDialog();
  const replaceDialog = useReplaceDialog();
  function openAttack() {
    close();
    openAttackDialog(actor, token);
  }
  return (
    <div className="auto-grid">
      <Button icon={Scale} onPress={replaceDialog(<ContestDialog characterId={actor.id} against={token.id} />)}>
        {t("ars.ui.contest")}
      </Button>
      <Button icon={Sword} onPress={openAttack}>
        {t("ars.ui.attack")}
      </Button>
    </div>
  );
}
