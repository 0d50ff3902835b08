import { EVERYONE, MAGISTER_ONLY } from "../../../../engine/audience.ts";
import { isCastEvent, narrateCast } from "../../../../engine/characters/events.ts";
import { getOwnerAudience, getVisibilityAudience } from "../../../../engine/characters/member.ts";
import { createLogLines, type LogLine } from "../../../../engine/log/entry.ts";
import { getById } from "../../../../engine/lookup.ts";
import { narrateDescription, narrateSceneOpening, narrateSettingChange } from "../../../../engine/scenes/setting.ts";
import { createMessage, formatSigned, joinWithDots, type Message } from "../../../../i18n/message.ts";
import { formatCard } from "../cards.ts";
import type { ArcEvent, PackEvent, PanelEvent, SheetEvent } from "../events.ts";
import { isSuccess } from "../scoring.ts";
import type { ArcState, Character, Declaration, Panel, Result, Test } from "../state.ts";
import {
  describeAction,
  describeAim,
  describeAttribute,
  describeRevealedSides,
  describeScore,
  formatSum,
  listRulingDetails,
} from "./breakdown.ts";
import { describeSheet } from "./sheet.ts";

export function narrate(state: ArcState, event: ArcEvent): LogLine[] {
  if (isCastEvent(event)) return narrateCast(state, event);
  if ("panel" in event) return narratePanelEvent(getById(state.panels, event.panel), event);
  if ("who" in event) return narrateSheetEvent(getById(state.characters, event.who), event);
  switch (event.type) {
    case "panelDeclared":
      return [narrateDeclaration(describeAction(event.declared), event.declared)];
    case "sceneOpened":
      return narrateSceneOpening(event.scene);
    case "sceneDescribed":
      return narrateSettingChange(state.scene, event.scene);
    case "limitWaived":
      return createLogLines(EVERYONE, "arc.log.waived", { limit: event.limit }, "quiet");
    default:
      return narratePackEvent(event);
  }
}

function narrateDeclaration(text: Message, declaration: Declaration): LogLine {
  const aim = describeAim(declaration);
  return { audience: EVERYONE, text, working: joinWithDots([...(aim ? [aim] : []), describeScore(declaration)]) };
}

function narratePanelEvent(panel: Panel, event: PanelEvent): LogLine[] {
  const who = panel.who.name;
  switch (event.type) {
    case "panelAmended": {
      const { text } = event.declaration;
      const amendedText = createMessage("arc.log.amended", { who, text, reworded: text !== panel.text });
      return [narrateDeclaration(amendedText, event.declaration)];
    }
    case "panelWithdrawn":
      return createLogLines(EVERYONE, "arc.log.withdrawn", { who });
    case "panelAnswered": {
      const { resists, ticks } = event.defence;
      const text = createMessage("arc.log.answered", { who, target: panel.target?.name ?? "", resists });
      return [{ audience: EVERYONE, text, working: resists ? formatSum(ticks) : undefined }];
    }
    case "difficultySet":
      return event.test.sides.length === 0 ? [] : narrateRuling(narrateCall(who, event.test), [], event.test, null);
    case "choiceMade": {
      const params = { who: { seat: event.seat ?? panel.test?.sides[event.side]?.seat ?? "" }, standIn: event.standIn };
      const { coin } = event.choice;
      if (!coin) return createLogLines(EVERYONE, "arc.log.chose", params, "quiet");
      return [
        {
          audience: EVERYONE,
          text: createMessage("arc.log.flipped", { ...params, coin }),
          dice: [{ sides: 2, face: coin }],
        },
      ];
    }
    case "panelFinished":
      return narrateResult(panel, event.result);
    case "panelCaptioned":
      return event.caption
        ? narrateDescription(EVERYONE, event.caption)
        : createLogLines(EVERYONE, "arc.log.uncaptioned", { who }, "quiet");
  }
}

function narrateCall(characterName: string, { randomiser, attribute }: Test): LogLine {
  const text = createMessage("arc.log.called", {
    who: characterName,
    randomiser,
    attribute: attribute ? describeAttribute(attribute) : "",
  });
  return { audience: EVERYONE, text };
}

/** Appends the ruling's details to the public line or, if it is secret, puts them on a GM-only line. */
function narrateRuling(
  logLine: LogLine,
  publicDetails: Message[],
  test: Test | null,
  result: Result | null,
): LogLine[] {
  const details = listRulingDetails(test, result);
  if (!(result ?? test)?.secret) return [{ ...logLine, working: joinWithDots([...publicDetails, ...details]) }];
  return [
    { ...logLine, working: joinWithDots([...publicDetails, createMessage("arc.working.secret")]) },
    { audience: MAGISTER_ONLY, text: joinWithDots(details), tone: "quiet" },
  ];
}

function narrateResult(panel: Panel, result: Result): LogLine[] {
  const { grade, shown, verdict, secret } = result;
  const revealedChoices = describeRevealedSides(shown, panel.who.name);
  const text = createMessage("arc.log.result", { who: panel.who.name, grade });
  const logLine: LogLine = { audience: EVERYONE, text, tone: isSuccess(grade) ? "good" : "bad" };
  return [
    ...(revealedChoices.length > 0
      ? createLogLines(EVERYONE, "arc.log.revealed", { shown: { list: revealedChoices } })
      : []),
    // A secret decree must be indistinguishable from a secret difficulty.
    ...narrateRuling(logLine, verdict && !secret ? [] : [describeScore(panel, shown)], panel.test, result),
  ];
}

function narrateSheetEvent(character: Character, event: SheetEvent): LogLine[] {
  const [audience, who] = [getVisibilityAudience(character), character.name];
  switch (event.type) {
    case "sheetEdited":
      return [
        {
          audience: getOwnerAudience(character),
          text: createMessage("arc.log.edited", { who }),
          working: describeSheet(event),
        },
      ];
    case "conditionGained":
      return createLogLines(audience, "arc.log.condition", { who, ...event.condition });
    case "conditionLifted":
      return createLogLines(audience, "arc.log.lifted", { who, name: event.name });
    case "openingMade":
      return createLogLines(audience, "arc.log.opening", {
        who,
        name: event.opening.name,
        value: formatSigned(event.opening.value),
      });
    case "openingClosed":
      return createLogLines(audience, "arc.log.closed", { who, name: event.name });
  }
}

function narratePackEvent(event: PackEvent): LogLine[] {
  switch (event.type) {
    case "packOpened":
    case "decksAdded":
      return createLogLines(EVERYONE, `arc.log.${event.type}`, { decks: event.decks }, "quiet");
    case "discardsShuffled":
      return createLogLines(EVERYONE, "arc.log.discardsShuffled", {}, "quiet");
    case "handStarted":
    case "handReturned":
      return createLogLines(EVERYONE, `arc.log.${event.type}`, { who: { seat: event.seat } }, "quiet");
    case "cardsDiscarded":
      return [];
    case "cardsDrawn":
      return createLogLines(
        [event.seat],
        "arc.log.cardsDrawn",
        { cards: { words: event.cards.map(formatCard) } },
        "quiet",
      );
  }
}
