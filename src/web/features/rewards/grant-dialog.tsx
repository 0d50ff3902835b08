import { REWARD_AMOUNTS, type RewardAmount } from "../../../engine/characters/member.ts";
import { fillShares } from "../../../engine/characters/reward-shares.ts";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { Reward } from "../../../engine/documents/design-schemas.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { CheckboxList, Select, Stepper } from "../../components/forms/fields.tsx";
import { Section } from "../../components/layout.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useCloseWhen } from "../cast/character-dialog.tsx";
import { sortByName } from "../documents/sort-by-name.ts";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { useViewFragment, useViewFragments } from "../table/session-context.ts";
import { RewardCard } from "./reward-summary.tsx";

/** The value of the items' recipient that withholds them. No character has this id. */
const NOBODY = "";

export function GrantRewardDialog({ npcId }: { npcId: string }) {
  const rewardView = useViewFragment(`reward/${npcId}`);
  useCloseWhen(!rewardView || rewardView.isGranted);
  return rewardView && <GrantForm npcId={npcId} reward={rewardView.reward} />;
}

/** Starts as an even split among all the heroes, so that one tap confirms the usual case. */
function GrantForm({ npcId, reward }: { npcId: string; reward: Reward }) {
  const t = useTranslation();
  const send = useSendAndClose<TableCommand>();
  const heroes = sortByName(useViewFragments("token").filter(({ npc, fallen }) => !npc && !fallen));
  const [excludedIds, setExcludedIds] = useDraft<string[]>(`reward/${npcId}/excluded`, []);
  /** Keyed by `<amount>/<hero id>`. */
  const [statedShares, setStatedShares] = useDraft<Record<string, number>>(`reward/${npcId}/shares`, {});
  const [chosenItemsTo, setItemsTo] = useDraft<string>(`reward/${npcId}/itemsTo`);
  const recipients = heroes.filter(({ id }) => !excludedIds.includes(id));
  const itemsTo =
    chosenItemsTo === NOBODY ? NOBODY : (heroes.find(({ id }) => id === chosenItemsTo) ?? recipients[0])?.id;
  const getStatedShare = (amount: RewardAmount, id: string) => statedShares[`${amount}/${id}`];

  function renderShares(amount: RewardAmount) {
    const total = reward[amount];
    if (!total || recipients.length === 0) return null;
    const shares = fillShares(
      total,
      recipients.map(({ id }) => getStatedShare(amount, id)),
    );
    const sum = shares.reduce((left, right) => left + right);
    return (
      <Section
        key={amount}
        title={t(`reward.${amount}`)}
        aside={<span className="text-muted">{t("reward.shared", { sum, total })}</span>}
      >
        {recipients.map(({ id, name }, index) => (
          <Stepper
            key={id}
            label={name}
            max={LIMITS.rewardAmount}
            value={shares[index] as number}
            onChange={(share) => setStatedShares({ ...statedShares, [`${amount}/${id}`]: share })}
          />
        ))}
      </Section>
    );
  }
  function grantReward() {
    const to = recipients.map(({ id }) => ({
      who: id,
      ...Object.fromEntries(REWARD_AMOUNTS.map((amount) => [amount, getStatedShare(amount, id)])),
    }));
    return send({ type: "grantReward", from: npcId, to, itemsTo: itemsTo || null });
  }
  const footer = (
    <Button
      variant="primary"
      disabledReason={recipients.length > 0 ? undefined : createMessage("reward.needRecipient")}
      onPress={grantReward}
    >
      {t("reward.confirm")}
    </Button>
  );
  return (
    <Dialog title={t("reward.of", { name: useViewFragment(`token/${npcId}`)?.name ?? "" })} footer={footer}>
      <RewardCard reward={reward} />
      {heroes.length === 0 ? (
        <p className="text-muted">{t("reward.noHeroes")}</p>
      ) : (
        <CheckboxList
          label={t("reward.recipients")}
          value={recipients.map(({ id }) => id)}
          options={heroes.map(({ id, name }) => ({ value: id, title: name }))}
          onChange={(ids) => setExcludedIds(heroes.flatMap(({ id }) => (ids.includes(id) ? [] : id)))}
        />
      )}
      {reward.items?.length && itemsTo !== undefined ? (
        <Select
          label={t("reward.itemsTo", { count: reward.items.length })}
          value={itemsTo}
          options={[
            ...heroes.map(({ id, name }) => ({ value: id, label: name })),
            { value: NOBODY, label: t("reward.nobody") },
          ]}
          onChange={setItemsTo}
        />
      ) : null}
      {REWARD_AMOUNTS.map(renderShares)}
    </Dialog>
  );
}
