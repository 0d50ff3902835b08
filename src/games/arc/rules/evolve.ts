import { evolveCast, isCastEvent } from "../../../engine/characters/events.ts";
import { listSeats, toPlayers } from "../../../engine/characters/players.ts";
import { getById, omitById } from "../../../engine/lookup.ts";
import type { ArcEvent, PanelEvent, SheetEvent } from "./events.ts";
import { ARC_LIMITS, removeByName } from "./options.ts";
import { evolvePack } from "./pack.ts";
import { type ArcState, type Character, isOpen, listPanelCharacters, type Panel, type Side } from "./state.ts";

export function evolve(state: ArcState, event: ArcEvent): void {
  if (isCastEvent(event)) {
    evolveCast(state, event, ({ id }) => {
      for (const panel of listOpenPanelsWith(state, id)) removePanel(state, panel);
    });
    if (event.type === "characterRenamed") renameFigures(state, event.who, event.name);
  } else if ("panel" in event) {
    evolvePanel(state, getById(state.panels, event.panel), event);
  } else if ("who" in event) {
    evolveSheet(getById(state.characters, event.who), event);
  } else if (event.type === "panelDeclared") {
    state.panels.splice(getInsertionIndex(state.panels, event.declared), 0, event.declared);
  } else if (event.type === "sceneOpened") {
    Object.assign(state, { scene: event.scene, panels: [], earlier: 0 });
  } else if (event.type === "sceneDescribed") {
    state.scene = event.scene;
  } else if (event.type !== "limitWaived") {
    evolvePack(state.pack, event);
    if (event.type === "packOpened") resetCardChoices(state);
  }
}

const listOpenPanelsWith = ({ panels }: ArcState, characterId: string) =>
  panels.filter((panel) => isOpen(panel) && listPanelCharacters(panel).some(({ id }) => id === characterId));

export function renameFigures(state: ArcState, characterId: string, name: string): void {
  for (const figure of listOpenPanelsWith(state, characterId).flatMap(listPanelCharacters))
    if (figure.id === characterId) figure.name = name;
}

export function removePanel(state: ArcState, { id }: Panel): void {
  state.panels = omitById(state.panels, id);
  for (const panel of state.panels) if (panel.cutsInto === id) panel.cutsInto = null;
}

/** A cut-in is inserted after the panel that it interrupts, and after that panel's existing cut-ins. */
function getInsertionIndex(panels: Panel[], { cutsInto }: Panel): number {
  if (!cutsInto) return panels.length;
  let index = panels.findIndex(({ id }) => id === cutsInto) + 1;
  while (panels[index]?.cutsInto) index++;
  return index;
}

/** Also resets an empty choice, since preserving it would reveal that it was empty. */
export function resetCardChoices({ panels }: ArcState): void {
  for (const { test } of panels.filter(isOpen))
    for (const side of test?.sides ?? []) if (side.seat && side.choice?.places) side.choice = null;
}

function evolvePanel(state: ArcState, panel: Panel, event: PanelEvent): void {
  switch (event.type) {
    case "panelAmended":
      if (event.declaration.target?.id !== panel.target?.id) panel.defence = null;
      Object.assign(panel, event.declaration, { test: null });
      return;
    case "panelWithdrawn":
      removePanel(state, panel);
      return;
    case "panelAnswered":
      panel.defence = event.defence;
      return;
    case "difficultySet":
      panel.test = event.test;
      return;
    case "choiceMade": {
      const side = panel.test?.sides[event.side] as Side;
      side.choice = event.choice;
      if (event.seat) Object.assign(side, toPlayers([...new Set([event.seat, ...listSeats(side)])]));
      return;
    }
    case "panelCaptioned":
      panel.caption = event.caption;
      return;
    case "panelFinished": {
      const finishedPanels = state.panels.filter((candidate) => !isOpen(candidate));
      panel.result = event.result;
      if (event.result.verdict) panel.test = null;
      if (finishedPanels.length < ARC_LIMITS.finishedPanels) return;
      state.panels = state.panels.filter((candidate) => candidate !== finishedPanels[0]);
      state.earlier++;
    }
  }
}

function evolveSheet(character: Character, event: SheetEvent): void {
  switch (event.type) {
    case "sheetEdited":
      character.characteristics = event.characteristics;
      character.importance = event.importance;
      return;
    case "conditionGained":
      character.conditions = [...removeByName(character.conditions, event.condition.name), event.condition];
      return;
    case "conditionLifted":
      character.conditions = removeByName(character.conditions, event.name);
      return;
    case "openingMade":
      character.openings = [...removeByName(character.openings, event.opening.name), event.opening];
      return;
    case "openingClosed":
      character.openings = removeByName(character.openings, event.name);
  }
}
