import { isSameName } from "../../../engine/lookup.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { ArsHandlerContext } from "../../ars/tabletop/rules/handler-context.ts";
import type { EspressoCommandOf } from "./schemas.ts";

/** Replaces a character's powers, at no cost in Creation Points. */
export function setPowers(context: ArsHandlerContext, { who, powers }: EspressoCommandOf<"setPowers">): void {
  if (!context.ruleset.hasPowers) refuse("espresso.fault.powers");
  context.emit({ type: "powersSet", who: context.requireCharacter(who).id, powers });
}

/** Makes a secret power public. It takes no action. */
export function revealPower(context: ArsHandlerContext, command: EspressoCommandOf<"revealPower">): void {
  const { id, name, powers = [] } = context.requireOwnCharacter(command.who);
  const index = powers.findIndex((power) => power.secret && isSameName(power.name, command.power));
  const { secret: _secret, ...power } =
    powers[index] ?? refuse("espresso.refusal.noSecretPower", { who: name, name: command.power });
  context.emit({ type: "powersSet", who: id, powers: powers.with(index, power) });
}
