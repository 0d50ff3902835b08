import type { ReactNode } from "react";
import type { Attitude } from "../../../attitudes.ts";
import type { ArsCommand } from "../../rules/schemas.ts";
import type { Forecast } from "../../rules/view.ts";

/** Describes the roll that the dialog submits. */
export interface RollProps {
  title: string;
  /** Heading of the linked rule. */
  ruleHeading: string;
  /** The command, without the target and the choices made in the dialog. */
  command: { type: ArsCommand["type"] | "cast"; kind?: "melee" | "ranged"; [field: string]: unknown };
  /** The tested Attitude, which determines the usable gear. Omitted if there is no test. */
  attitude?: Attitude | undefined;
  /** Whether to ask for the target's distance if there is no grid. */
  asksDistance?: boolean;
  /** Describes the mean result. Defaults to the mean damage or successes. */
  describeMean?(forecast: Forecast): string;
  /** Rendered above the means of the test. */
  children?: ReactNode;
}
