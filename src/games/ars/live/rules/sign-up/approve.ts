import { dequal } from "dequal/lite";
import { getRosterIdentity } from "../../../../../engine/characters/roster.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import { toRefusal } from "../../../../../engine/validation/issues.ts";
import type { Steps } from "../../../../../util/steps.ts";
import { addCharacter, collectCodes, findPerson, reviseBuild } from "../commands/cast.ts";
import { applyEdit } from "../edits.ts";
import type { LiveHandlerContext } from "../handler-context.ts";
import type { Design } from "../ruleset.ts";
import type { CommandOf } from "../schemas.ts";
import { createHistory, type LiveCharacter, type Person } from "../state.ts";
import { findApproval, getInitialDesign, hasEntries } from "./form.ts";
import { requireSignUp } from "./manage.ts";
import { getProposedDesign, listNewIssues } from "./review.ts";

type SignUpReferences = NonNullable<CommandOf<"approve">["signUps"]>;

function reviseCharacter(context: LiveHandlerContext, character: LiveCharacter, design: Design): void {
  const { items, ...build } = design;
  reviseBuild(context, character, { build, approved: true, inBulk: true });
  if (hasEntries(character) || dequal(items, getInitialDesign(character).items)) return;
  const steps = createHistory(context.ruleset.createCondition(design));
  context.emit({ type: "historyChanged", subject: character.id, keep: 0, steps });
}

/** Adds or revises the character of each sign-up. `who` assigns a new sign-up to a character that already exists. */
function* approveSignUps(context: LiveHandlerContext, references: SignUpReferences, waive?: boolean): Steps {
  const { ruleset, state } = context;
  const codes = collectCodes(context);
  const identities = new Set(
    Object.values(state.characters).map(({ id, build }) =>
      getRosterIdentity(findPerson(context, id)?.player ?? "", build.name),
    ),
  );
  const signUpIdByCharacter = new Map(Object.entries(state.signUpApprovals ?? {}).map(([id, { who }]) => [who, id]));
  const revisedIds = new Set<string>();
  for (const reference of references) {
    yield;
    const [signUp, { id }] = [requireSignUp(context, reference), reference];
    const { approval, character: ownCharacter } = findApproval(state, id);
    const { name } = signUp.character;
    if (approval && (approval.version === signUp.version || !ownCharacter))
      refuse("desk.signUp.refusal.decided", { who: name });
    const target = ownCharacter ?? (reference.who ? context.requireCharacter(reference.who) : undefined);
    const identity = getRosterIdentity(signUp.player, name);
    if (target ? revisedIds.has(target.id) : identities.has(identity))
      refuse("desk.signUp.refusal.twice", { who: name });
    identities.add(identity);

    const approvedDesign = ownCharacter && getInitialDesign(ownCharacter);
    const grants = target && applyEdit<Partial<Design>>({}, target.build, ruleset.grantedOnly ?? []);
    const design = { ...getProposedDesign(signUp, approvedDesign), ...grants };
    const rulesRefusal = !waive && toRefusal(listNewIssues(ruleset, state.options, design, approvedDesign));
    if (rulesRefusal) refuse("live.refusal.illegal", { who: name, faults: rulesRefusal.refused });
    if (target) reviseCharacter(context, target, design);
    const who = target?.id ?? addCharacter(context, design, codes, true);
    revisedIds.add(who);
    const replacedId = ownCharacter ? undefined : signUpIdByCharacter.get(who);
    context.emit({ type: "signUpApproved", id, who, version: signUp.version, replacedId });

    // The organiser's spelling of the name stays, unless the player has changed theirs.
    const person = findPerson(context, who);
    if (!(ownCharacter && person && signUp.player === signUp.previous?.player))
      context.emit({
        type: "personalKept",
        id: who,
        data: { player: signUp.player, notes: person?.notes ?? [] } satisfies Person,
      });
  }
}

export function* handleApprove(context: LiveHandlerContext, command: CommandOf<"approve">): Steps {
  const { who = [], signUps = [], approved = true, waive } = command;
  if (who.length + signUps.length === 0 || (!approved && signUps.length > 0)) refuse("fault.missing", { field: "who" });
  const characterIds = who.map((reference) => context.requireCharacter(reference).id);
  if (signUps.length > 0) yield* approveSignUps(context, signUps, waive);
  for (const event of context.events) if (event.type === "signUpApproved") characterIds.push(event.who);
  context.emit({ type: "approvalSet", who: [...new Set(characterIds)], approved });
}
