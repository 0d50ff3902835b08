import { EVERYONE, MAGISTER_ONLY } from "../../../../../engine/audience.ts";
import { getMember } from "../../../../../engine/characters/cast-index.ts";
import { isCastEvent, narrateCast } from "../../../../../engine/characters/events.ts";
import { getOwnerAudience, getVisibilityAudience } from "../../../../../engine/characters/member.ts";
import { createGroupedLogLines, createLogLines, type LogLine } from "../../../../../engine/log/entry.ts";
import { getById } from "../../../../../engine/lookup.ts";
import { narrateDescription, narrateSceneOpening, narrateSettingChange } from "../../../../../engine/scenes/setting.ts";
import { createMessage, formatSigned } from "../../../../../i18n/message.ts";
import { formatSpaceName } from "../../../../../map/grid.ts";
import type { ArsEvent, CharacterEvent } from "../events.ts";
import { describeItem } from "../items.ts";
import { describeRequest, getRequestAudience } from "../prompts.ts";
import { getMessageKey, type Ruleset } from "../ruleset.ts";
import { type ArsState, type Character, getTargetById, type Thing } from "../state.ts";
import { narratePowers } from "./magic.ts";
import { getArrivalAudience, narrateDoorChange, narrateGridChange, narratePlacementProblem } from "./map.ts";
import { describeOutcome, narrateBlindTest, narrateTest } from "./test-results.ts";

export function narrate(ruleset: Ruleset, state: ArsState, event: ArsEvent): LogLine[] {
  if (event.type === "characterAdded") {
    const { character } = event;
    if (character.unseen) return [];
    return [...narrateCast(state, event), ...narratePlacementProblem(state, character, character.at)];
  }
  if (isCastEvent(event)) return narrateCast(state, event);
  switch (event.type) {
    case "tested":
      return [narrateTest(state, event), ...narrateBlindTest(state, event)];
    case "helped": {
      const { who, purpose } = getById(state.tests, event.test);
      const params = {
        who: getMember(state.characters, who).name,
        change: formatSigned(event.change),
        succeeded: event.outcome.succeeded,
      };
      return createLogLines(EVERYONE, "ars.log.helped", { ...params, result: describeOutcome(event.outcome, purpose) });
    }
    case "requestMade": {
      const { request } = event;
      return request.kind === "test"
        ? [{ audience: getRequestAudience(state, request), text: describeRequest(state, request), tone: "quiet" }]
        : [];
    }

    case "budgetSet": {
      const params = { player: { seat: event.seat }, points: event.points ?? state.options.points };
      return createLogLines(EVERYONE, "ars.log.budgetSet", params, "quiet");
    }

    case "fightStarted":
      return createLogLines(EVERYONE, "ars.log.fightStarted", {}, "heading");
    case "fightEnded":
      return createLogLines(EVERYONE, "ars.log.fightEnded", {}, "heading");
    case "roundStarted":
      return createLogLines(EVERYONE, "ars.round", { round: event.round }, "heading");
    case "storyEnded":
      return createLogLines(EVERYONE, `ars.ending.${event.ending}`, {}, "heading");
    case "storyResumed":
      return createLogLines(EVERYONE, "ars.log.storyResumed", {}, "heading");

    case "sceneOpened":
      return narrateSceneOpening(event.scene);
    case "sceneDescribed":
      return narrateSettingChange(state.scene, event.setting);
    case "gridSet":
      return narrateGridChange(state, event);
    case "doorChanged":
      return narrateDoorChange(state, event);
    case "placed": {
      const piece = getTargetById(state, event.what);
      const params = { name: piece.name, space: event.at ? formatSpaceName(event.at) : "" };
      const audience = getArrivalAudience(state, piece, event.at);
      return [
        ...(event.byHand ? createLogLines(audience, "ars.log.placed", params, "quiet") : []),
        ...narratePlacementProblem(state, piece, event.at),
      ];
    }
    case "thingAdded":
      if (event.thing.unseen) return [];
      return event.thing.hidden
        ? createLogLines(MAGISTER_ONLY, "ars.log.thingHidden", { name: event.thing.name }, "quiet")
        : narrateThing(event.thing);
    case "thingRevealed":
      return narrateThing(getById(state.things, event.thing));
    case "thingRemoved": {
      const thing = getById(state.things, event.thing);
      return createLogLines(getVisibilityAudience(thing), "ars.log.thingRemoved", { name: thing.name }, "quiet");
    }

    case "requestClosed":
    case "spacesExplored":
    case "spacesObscured":
    case "sightChanged":
    case "thingConcealed":
      return [];
    default:
      return narrateCharacterEvent(ruleset, state, getMember(state.characters, event.who), event);
  }
}

function narrateThing({ name, text }: Thing): LogLine[] {
  return [
    ...createLogLines(EVERYONE, "ars.log.thingRevealed", { name }, "good"),
    ...narrateDescription(EVERYONE, text),
  ];
}

function narrateCharacterEvent(
  ruleset: Ruleset,
  state: ArsState,
  character: Character,
  event: CharacterEvent,
): LogLine[] {
  const characterName = character.name;
  const observers = getVisibilityAudience(character);
  /** The audiences of the character's sheet and of its hit points. */
  const sheetAudience = getOwnerAudience(character);
  const healthAudience = character.npc ? sheetAudience : EVERYONE;
  const getTarget = (id: string) => getTargetById(state, id);
  const getSharedAudience = (id: string) => (getTarget(id).hidden ? MAGISTER_ONLY : observers);
  const getItemName = (id: string) => getById(character.items, id).name;

  switch (event.type) {
    case "sideChanged":
      return createLogLines(observers, "ars.log.sideChanged", { who: characterName }, "quiet");
    case "powersSet":
      return narratePowers(character, event.powers);
    case "mishapDescribed":
      return createLogLines(observers, "ars.magic.mishap", { who: characterName, text: event.text }, "bad");
    case "coinsAwarded": {
      const { change } = event;
      const params = { who: characterName, lost: change < 0, count: Math.abs(change), left: character.coins + change };
      return createLogLines(sheetAudience, "ars.log.coinsAwarded", params, change < 0 ? "quiet" : "good");
    }
    case "valueSet": {
      const params = {
        who: characterName,
        field: createMessage(`ars.${event.field}`),
        from: character[event.field],
        to: event.value,
      };
      return createLogLines(
        event.field === "hitPoints" ? healthAudience : sheetAudience,
        "ars.log.valueSet",
        params,
        "quiet",
      );
    }
    case "derivedSet": {
      const params = { who: characterName, field: createMessage(`ars.derived.${event.field}`), to: event.value ?? "" };
      const key = event.value === null ? "ars.log.derivedReset" : "ars.log.derivedSet";
      return createLogLines(event.field === "hitPoints" ? healthAudience : sheetAudience, key, params, "quiet");
    }
    case "limitWaived":
      // The refusal may contain values from the sheet.
      return createLogLines(sheetAudience, "ars.log.waived", { limit: event.limit }, "quiet");

    case "turnStarted":
      return createLogLines(observers, "ars.log.turnStarted", { who: characterName }, "quiet");
    case "turnEnded":
      return event.held.length > 0
        ? createLogLines(observers, "ars.log.held", { who: characterName, count: event.held.length })
        : [];
    case "actionsSet":
      return createLogLines(observers, "ars.log.actionsSet", { who: characterName }, "quiet");
    case "orderChanged":
      return createLogLines(
        getSharedAudience(event.before),
        "ars.log.orderChanged",
        { who: characterName, other: getTarget(event.before).name },
        "quiet",
      );
    case "moved":
      if (!event.to) return createLogLines(observers, "ars.log.movedFreely", { who: characterName });
      return createLogLines(getArrivalAudience(state, character, event.to), getMessageKey(ruleset, "ars.log.moved"), {
        who: characterName,
        count: event.spaces ?? 0,
        space: formatSpaceName(event.to),
      }).map((logLine) => ({ ...logLine, isCumulative: true }));
    case "characterSighted":
      return character.dead
        ? []
        : createGroupedLogLines(EVERYONE, ["ars.log.sighted", "ars.log.sighted.many"], characterName);
    case "characterConcealed":
      return character.dead
        ? []
        : createGroupedLogLines(observers, ["ars.log.outOfSight", "ars.log.outOfSight.many"], characterName, "quiet");
    case "trapSprung": {
      const params = { who: characterName, name: getById(state.things, event.thing).name };
      return createLogLines(observers, "ars.log.trapSprung", params, "bad");
    }

    case "contestSettled": {
      const audience = event.secret ? MAGISTER_ONLY : EVERYONE;
      if (!event.winner)
        return createLogLines(audience, "ars.log.contestDrawn", {
          who: characterName,
          against: getTarget(event.against).name,
        });
      return createLogLines(audience, "ars.log.contestWon", { who: getTarget(event.winner).name });
    }
    case "modifierGranted":
      return createLogLines(
        sheetAudience,
        "ars.log.modifier",
        { who: characterName, name: event.modifier.name, value: formatSigned(event.modifier.value) },
        "quiet",
      );
    case "spacesExamined":
      if (event.radius !== undefined)
        return event.found > 0
          ? []
          : createLogLines(observers, "ars.radius.nothing", { who: characterName, count: event.radius });
      return createLogLines(observers, "ars.log.examined", {
        who: characterName,
        spaces: { list: event.spaces.map(formatSpaceName) },
        count: event.spaces.length,
        found: event.found,
      });

    case "damageDealt": {
      const armour = event.armour.reduce((sum, { points }) => sum + points, 0);
      const params = { who: characterName, amount: event.amount, armour, hitPoints: event.amount - armour };
      return createLogLines(observers, armour > 0 ? "ars.log.damageArmour" : "ars.log.damage", params);
    }
    case "healed":
      // The clamped amount would leak an NPC's missing hit points.
      return character.npc
        ? createLogLines(observers, "ars.log.tended", { who: characterName })
        : createLogLines(
            observers,
            "ars.log.healed",
            { who: characterName, count: event.hitPoints },
            event.hitPoints > 0 ? undefined : "quiet",
          );
    case "rested": {
      const count = event.armour?.reduce((sum, { points }) => sum + points, 0);
      return [
        ...createLogLines(observers, "ars.log.rested", { who: characterName, fully: event.fully }),
        ...createLogLines(
          sheetAudience,
          "ars.log.regained",
          { who: characterName, hitPoints: event.hitPoints, mana: event.mana },
          "quiet",
        ),
        ...(count ? createLogLines(sheetAudience, "ars.armourMended", { who: characterName, count }, "quiet") : []),
      ];
    }
    case "died":
      return createLogLines(observers, "ars.log.died", { who: characterName }, "bad");
    case "revived":
      return createLogLines(observers, "ars.log.revived", { who: characterName }, "good");
    case "effectStarted":
      return createLogLines(observers, event.effect.condition ? "ars.log.conditionStarted" : "ars.log.effectStarted", {
        who: characterName,
        name: event.effect.name,
        turns: event.effect.turns ?? 0,
      });
    case "effectEnded":
      return createLogLines(
        observers,
        "ars.log.effectEnded",
        { who: characterName, name: getById(character.effects, event.effect).name },
        "quiet",
      );

    case "itemGained": {
      const params = {
        who: characterName,
        item: event.item.name,
        price: event.price ?? 0,
        traits: describeItem(ruleset, event.item),
      };
      const grantKey = params.traits.key === "ars.item.plain" ? "ars.log.granted.plain" : "ars.log.granted";
      return createLogLines(sheetAudience, event.price === null ? grantKey : "ars.log.bought", params);
    }
    case "itemChanged":
      return createLogLines(
        sheetAudience,
        "ars.log.itemChanged",
        { who: characterName, item: event.item.name, traits: describeItem(ruleset, event.item) },
        "quiet",
      );
    case "itemRemoved":
      return createLogLines(
        sheetAudience,
        event.usedUp ? "ars.log.usedUp" : "ars.log.itemRemoved",
        { who: characterName, item: getItemName(event.item) },
        "quiet",
      );
    case "itemEquipped":
      return createLogLines(observers, "ars.log.equipped", {
        who: characterName,
        item: getItemName(event.item),
        equipped: event.equipped,
      });
    case "itemGiven":
      return createLogLines(getSharedAudience(event.to), "ars.log.given", {
        who: characterName,
        item: getItemName(event.item),
        to: getTarget(event.to).name,
      });
    case "itemDropped": {
      const item = getItemName(event.item);
      if (!event.thrown) {
        const text = createMessage("ars.log.dropped", { who: characterName, item });
        return [{ audience: observers, text, tone: "quiet", groupKey: "ars.log.dropped", groupParam: "item" }];
      }
      return createLogLines(observers, "ars.log.thrown", {
        item,
        space: event.at ? formatSpaceName(event.at) : "none",
      });
    }
    case "itemPickedUp":
      return createLogLines(observers, "ars.log.pickedUp", {
        who: characterName,
        item: getById(state.things, event.thing).name,
      });
    case "itemUsed": {
      const { name: item, mana } = getById(character.items, event.item);
      const params = {
        who: characterName,
        item,
        target: getTarget(event.target).name,
        self: event.target === event.who,
      };
      const audience = getSharedAudience(event.target);
      if (mana === undefined) return createLogLines(audience, "ars.log.used", params);
      // The Mana paid could leak how much an NPC had.
      if (character.npc) return createLogLines(audience, "ars.log.npcCast", params);
      return createLogLines(audience, "ars.log.cast", { ...params, mana: event.mana });
    }

    case "manaSpent":
    case "turnMissed":
    case "actionSpent":
    case "modifiersCleared":
      return [];
  }
}
