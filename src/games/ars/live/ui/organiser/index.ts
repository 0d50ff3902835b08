import type { OrganiserTools } from "../organiser-tools.ts";
import { BackDateBar } from "./back-dating.tsx";
import { CardEditor, CardTools } from "./card-editor.tsx";
import { CharacterTools } from "./character-tools.tsx";
import { EventPanel } from "./event-panel.tsx";
import { GateSignUps } from "./sign-up/gate-sign-ups.tsx";
import { TimeControls } from "./time-controls.tsx";

export const tools: OrganiserTools = {
  EventPanel,
  TimeControls,
  BackDateBar,
  CharacterTools,
  CardEditor,
  CardTools,
  GateSignUps,
};
