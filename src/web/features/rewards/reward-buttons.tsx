import { Gift } from "lucide-react";
import type { MemberView } from "../../../engine/characters/member.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { Section } from "../../components/layout.tsx";
import { openLazyDialog } from "../../components/lazy-component.tsx";
import { withCatalogues } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { Avatar } from "../cast/avatar.tsx";
import { castView, useClientState, useViewFragment, useViewFragments } from "../table/session-context.ts";
import { useRewardFormatter } from "./reward-summary.tsx";

/** Trinity's NPCs are `out`, since they can return. */
type Token = MemberView & { out?: boolean };

const openGrantDialog = (npcId: string) =>
  openLazyDialog(async () => {
    const { GrantRewardDialog } = await withCatalogues(import("./grant-dialog.tsx"), "binder");
    return <GrantRewardDialog npcId={npcId} />;
  });

/** For the sheet of any character. It renders nothing if that has no reward. */
export function RewardButton({ npcId }: { npcId: string }) {
  const t = useTranslation();
  const rewardView = useViewFragment(`reward/${npcId}`);
  const who = useViewFragment(`token/${npcId}`)?.name ?? "";
  if (!rewardView) return null;
  return (
    <Button
      icon={Gift}
      disabledReason={rewardView.isGranted ? createMessage("cast.rewardGranted", { who }) : undefined}
      onPress={() => openGrantDialog(npcId)}
    >
      {t(rewardView.isGranted ? "reward.granted" : "reward.grant")}
    </Button>
  );
}

/** Lists the rewards of fallen NPCs that have not been handed out. */
export function PendingRewards() {
  const t = useTranslation();
  const formatReward = useRewardFormatter();
  const view = useClientState(({ fragments }) => castView(fragments));
  const pendingRewards = useViewFragments("reward").flatMap(({ who, reward, isGranted }) => {
    const token: Token | undefined = view[`token/${who}`];
    return !isGranted && (token?.fallen || token?.out) ? { token, reward } : [];
  });
  if (pendingRewards.length === 0) return null;
  return (
    <Section title={t("reward.pending")}>
      <div className="stack gap-small">
        {pendingRewards.map(({ token: { id, name, icon }, reward }) => (
          <RowButton
            key={id}
            before={<Avatar token={{ name, icon, npc: true }} />}
            title={t("reward.of", { name })}
            note={formatReward(reward)}
            after={<Gift aria-hidden />}
            onPress={() => openGrantDialog(id)}
          />
        ))}
      </div>
    </Section>
  );
}
