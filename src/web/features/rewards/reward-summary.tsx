import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { REWARD_AMOUNTS } from "../../../engine/characters/member.ts";
import type { Reward } from "../../../engine/documents/design-schemas.ts";
import { useTranslation } from "../../i18n/use-translation.ts";

/** Every game's item has a name. */
export const listRewardItemNames = ({ items = [] }: Reward) => items.map(({ name }) => name as string);

/** Returns a function that lists a reward's amounts and items in one line. */
export function useRewardFormatter() {
  const t = useTranslation();
  return (reward: Reward) =>
    [
      ...REWARD_AMOUNTS.flatMap((amount) => {
        const count = reward[amount];
        return count ? t(`reward.${amount}.count`, { count }) : [];
      }),
      ...listRewardItemNames(reward),
    ].join(" · ");
}

/** `children` are buttons beside the heading. */
export function RewardCard({ reward, children }: { reward: Reward; children?: ReactNode }) {
  const t = useTranslation();
  const summary = useRewardFormatter()(reward);
  return (
    <div className="card notes row">
      <div className="stack gap-small grow">
        <p className="label row">
          <Gift aria-hidden />
          {t("reward.title")}
        </p>
        {summary && <strong>{summary}</strong>}
        {reward.text && <p className="prose scene-text">{reward.text}</p>}
      </div>
      {children}
    </div>
  );
}
