import type { ValidationIssue } from "../../../../engine/validation/issues.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { getDieLevel } from "../dice.ts";
import { describeTerm } from "../narration/descriptions.ts";
import type { CharacterDesign, HindranceDesign, ResourceDesign } from "../schemas.ts";
import { APPROACHES, type Trait } from "../state.ts";
import { CONSEQUENCE_SLOTS } from "./consequences.ts";

export type TraitDesign = ResourceDesign | HindranceDesign;

export const STARTING_DETERMINATION = 3;

/** The default score of each approach of a story guide's pool. */
export const DEFAULT_POOL_SCORE = 3;

export function validateResource(resource: ResourceDesign): MessageKey | undefined {
  const isTied = APPROACHES.some((approach) => resource[approach]);
  if (resource.kind !== "material" && (isTied || resource.purpose || resource.uses))
    return "trinity.fault.materialOnly";
  return resource.die || isTied ? undefined : "trinity.fault.noDie";
}

/** `otherTraits` are the character's other traits, whose slots it must not share. */
export function validateHindrance(
  { kind, die, attribute }: HindranceDesign,
  otherTraits: readonly Omit<Trait, "id">[],
): MessageKey | undefined {
  if (kind !== "consequence") return attribute && "trinity.fault.consequenceOnly";
  if (!attribute || !CONSEQUENCE_SLOTS.includes(getDieLevel(die))) return "trinity.fault.slot";
  const isTaken = otherTraits.some(
    (otherTrait) => otherTrait.attribute === attribute && otherTrait.level === getDieLevel(die),
  );
  return isTaken ? "trinity.fault.slotTaken" : undefined;
}

export function buildTrait(design: TraitDesign): Omit<Trait, "id"> {
  const { name, kind, die, purpose, uses, attribute, ...dice } = design as ResourceDesign &
    Pick<HindranceDesign, "attribute">;
  const tiedEntries = APPROACHES.flatMap((approach) =>
    dice[approach] ? [[approach, getDieLevel(dice[approach])]] : [],
  );
  const level = die ? getDieLevel(die) : 0;
  return {
    name,
    kind,
    level,
    tied: tiedEntries.length > 0 ? Object.fromEntries(tiedEntries) : undefined,
    purpose,
    uses,
    attribute,
  };
}

const isUnnamed = ({ name }: TraitDesign) => !name.trim();

/** Validates only the traits, since any values within the schema's ranges are legal. */
export function listCreationIssues(design: Partial<CharacterDesign>, needsTrouble: boolean): ValidationIssue[] {
  const { resources = [], hindrances = [] } = design;
  const issues: ValidationIssue[] = [];
  const unnamedKinds = [...new Set([...resources, ...hindrances].filter(isUnnamed).map(({ kind }) => kind))];
  function addIssue(listName: string, index: number, trait: TraitDesign, key: MessageKey | undefined) {
    const path = [listName, index];
    if (!isUnnamed(trait)) {
      if (key) issues.push({ path, message: createMessage(key, { name: trait.name }) });
      return;
    }
    // Missing names are reported once.
    if (issues.some(({ message }) => message.key === "trinity.fault.unnamed")) return;
    const kinds = { list: unnamedKinds.map((kind) => describeTerm(kind)) };
    issues.push({ path, message: createMessage("trinity.fault.unnamed", { kinds }) });
  }
  for (const [index, resource] of resources.entries())
    addIssue("resources", index, resource, validateResource(resource));
  for (const [index, hindrance] of hindrances.entries())
    addIssue("hindrances", index, hindrance, validateHindrance(hindrance, hindrances.slice(0, index).map(buildTrait)));
  if (needsTrouble && !hindrances.some(({ kind }) => kind === "trouble"))
    issues.push({ path: ["hindrances"], message: createMessage("trinity.fault.noTrouble") });
  return issues;
}
