import type { ReactNode } from "react";
import type { LibraryHero } from "../../../engine/documents/documents.ts";
import { createMessage, type Message } from "../../../i18n/message.ts";

export interface Named {
  name: string;
  /** A text in a table game. Moka Live has a record of answers. */
  background?: unknown;
}

export interface FormProps<Design> {
  design: Design;
  onChange(design: Design): void;
}

/** A game's form and validation for one kind of character: hero or NPC. */
export interface CharacterTemplate<Design extends Named> {
  blank: Design;
  /** Adapts a ready-made design to the table's budget and house rules. */
  fitDesign?(design: Design): Design;
  /** Returns a summary of `design` in one or two lines. */
  describeDesign(design: Design): ReactNode;
  /** Returns the rule violations of `design`, from the game's own validation. It started as `presetDesign`. */
  validateDesign(design: Design, presetDesign?: Design): Message[];
  renderForm(props: FormProps<Design> & { presetDesign?: Design }): ReactNode;
}

export function listDesignIssues<Design extends Named>(
  template: Pick<CharacterTemplate<Design>, "validateDesign">,
  design: Design,
  presetDesign?: Design,
): Message[] {
  const nameIssues = design.name.trim() ? [] : [createMessage("cast.needName")];
  return [...template.validateDesign(design, presetDesign), ...nameIssues];
}

/** A design whose creation rules were waived is offered unchanged. */
export const getOfferedDesign = <Design extends Named>(
  { fitDesign }: CharacterTemplate<Design>,
  { design, waive }: LibraryHero<Design>,
) => (fitDesign && !waive ? fitDesign(design) : design);
