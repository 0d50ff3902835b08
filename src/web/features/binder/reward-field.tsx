import { Hammer, Plus, X } from "lucide-react";
import type { Reward } from "../../../engine/documents/design-schemas.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button, Row } from "../../components/button.tsx";
import { Dialog, openDialog, useSubmitDialog } from "../../components/dialog/dialog.tsx";
import { useReplaceDialog } from "../../components/dialog/use-replace-dialog.ts";
import { Stepper, TextArea } from "../../components/forms/fields.tsx";
import { Section } from "../../components/layout.tsx";
import { DraftScope } from "../../drafts/draft-scope.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import type { Named } from "../cast/character-template.ts";
import { LibraryItemList } from "../documents/library-item-list.tsx";
import { listRewardItemNames } from "../rewards/reward-summary.tsx";
import type { BinderAdapter } from "./binder-adapter.ts";

type ItemAdapter = NonNullable<BinderAdapter["items"]>;

interface RewardFieldProps {
  adapter: Pick<BinderAdapter, "useRewardAmounts" | "items">;
  value: Reward | undefined;
  /** Called with undefined if the reward is empty. */
  onChange(reward: Reward | undefined): void;
}

const isFilledIn = (value: Reward[keyof Reward]) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
const useNoAmounts = () => [];

export function RewardField(props: RewardFieldProps) {
  const t = useTranslation();
  return (
    <Section title={t("reward.title")}>
      <p className="text-muted">{t("reward.field.note")}</p>
      <RewardFields {...props} />
    </Section>
  );
}

export function RewardFields({ adapter, value: reward = {}, onChange }: RewardFieldProps) {
  const t = useTranslation();
  const { useRewardAmounts = useNoAmounts, items: itemAdapter } = adapter;
  const { items = [] } = reward;
  function updateReward(changes: Reward) {
    const fields = Object.entries({ ...reward, ...changes }).filter(([, value]) => isFilledIn(value));
    onChange(fields.length > 0 ? Object.fromEntries(fields) : undefined);
  }
  function addItem(item: Named) {
    updateReward({ items: [...items, { ...item }] });
    return true;
  }
  const limit = LIMITS.rewardItems;
  return (
    <>
      {useRewardAmounts().map((amount) => (
        <Stepper
          key={amount}
          label={t(`reward.${amount}`)}
          max={LIMITS.rewardAmount}
          value={reward[amount] ?? 0}
          onChange={(count) => updateReward({ [amount]: count })}
        />
      ))}
      {listRewardItemNames(reward).map((name, index) => (
        <div key={index} className="list-option">
          <Row title={name} />
          <Button
            variant="quiet"
            icon={X}
            label={t("app.removeNamed", { name })}
            onPress={() => updateReward({ items: items.toSpliced(index, 1) })}
          />
        </div>
      ))}
      {itemAdapter && (
        <Button
          icon={Plus}
          disabledReason={items.length < limit ? undefined : createMessage("reward.field.tooManyItems", { limit })}
          onPress={() => void openDialog(<RewardItemDialog itemAdapter={itemAdapter} onDone={addItem} />)}
        >
          {t("reward.field.addItem")}
        </Button>
      )}
      <TextArea
        label={t("reward.field.text")}
        maxLength={LIMITS.chatLength}
        value={reward.text ?? ""}
        onChange={(text) => updateReward({ text })}
      />
    </>
  );
}

function RewardItemDialog({ itemAdapter, onDone }: { itemAdapter: ItemAdapter; onDone(item: Named): boolean }) {
  const t = useTranslation();
  const [submitDialog, replaceDialog] = [useSubmitDialog(), useReplaceDialog()];
  const editor = (
    <DraftScope id="reward-item">
      <itemAdapter.Editor onDone={onDone} />
    </DraftScope>
  );
  return (
    <Dialog title={t("reward.field.addItem")}>
      <Button icon={Hammer} onPress={replaceDialog(editor)}>
        {t("reward.field.newItem")}
      </Button>
      <LibraryItemList<Named>
        pageSize={20}
        getRowProps={({ design }) => ({ onPress: () => submitDialog(() => onDone(design)) })}
      />
    </Dialog>
  );
}
