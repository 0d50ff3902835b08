import { createMessage, type Message } from "../../../i18n/message.ts";
import type { Power } from "../../ars/tabletop/rules/state.ts";

export const MAX_POWERS = 20;

/** Returns the Creation Points that `power` costs. */
export const getPowerCost = ({ supernatural }: Pick<Power, "supernatural">) => (supernatural ? 2 : 1);

export const computePowersCost = ({ powers = [] }: { powers?: readonly Power[] }) =>
  powers.reduce((sum, power) => sum + getPowerCost(power), 0);

export const describePowerKind = ({ supernatural, secret }: Omit<Power, "name">): Message =>
  createMessage(
    secret ? "espresso.power.secret" : supernatural ? "espresso.power.supernatural" : "espresso.power.natural",
  );
