import { z } from "zod";
import { type Reward, rewardSchema } from "../documents/design-schemas.ts";
import { LIMITS } from "../limits.ts";
import type { RewardAmount } from "./member.ts";

/** Narrows `rewardSchema` to the `amounts` of a game's `award`, and to its `item` schema if it has items. */
export function createRewardSchema(amounts: readonly RewardAmount[], item?: z.ZodType): z.ZodType<Reward> {
  const { shape } = rewardSchema;
  return z.strictObject({
    text: shape.text,
    ...Object.fromEntries(amounts.map((amount) => [amount, shape[amount]])),
    ...(item && { items: z.array(item).max(LIMITS.rewardItems).optional() }),
  }) as z.ZodType<Reward>;
}
