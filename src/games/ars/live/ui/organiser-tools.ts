import type { ComponentType, ReactNode } from "react";
import { Observable } from "../../../../client/observable.ts";
import { useTableSession } from "../../../../web/features/table/session-context.ts";
import { useObservable } from "../../../../web/platform/use-observable.ts";
import type { CharacterView } from "../rules/view.ts";

export interface GateSignUpsProps {
  query: string;
  /** Rendered if no sign-up matches. */
  fallback: ReactNode;
  onPick(): void;
}

/** The organiser-only components of the desk. A referee's device never loads them. */
export interface OrganiserTools {
  EventPanel: ComponentType;
  TimeControls: ComponentType;
  BackDateBar: ComponentType<{ at: number }>;
  CharacterTools: ComponentType<{ character: CharacterView }>;
  GateSignUps: ComponentType<GateSignUpsProps>;
  CardEditor: ComponentType;
  CardTools: ComponentType<{ id: string; title: string }>;
}

export const organiserTools = new Observable<OrganiserTools | null>(null);

/** Null for a referee. */
export function useOrganiser(): OrganiserTools | null {
  const tools = useObservable(organiserTools);
  return useTableSession().isMagister ? tools : null;
}
