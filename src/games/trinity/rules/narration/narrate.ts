import { type Audience, EVERYONE } from "../../../../engine/audience.ts";
import { isCastEvent, narrateCast } from "../../../../engine/characters/events.ts";
import { getOwnerAudience, getVisibilityAudience } from "../../../../engine/characters/member.ts";
import { createLogLines, type LogLine } from "../../../../engine/log/entry.ts";
import { getById } from "../../../../engine/lookup.ts";
import { narrateSceneOpening, narrateSettingChange } from "../../../../engine/scenes/setting.ts";
import { createMessage, joinParams, type Message } from "../../../../i18n/message.ts";
import { getCurrentLevel } from "../character/consequences.ts";
import { formatLevel } from "../dice.ts";
import { type CharacterValues, isSheetEvent, type TrinityEvent } from "../events.ts";
import { APPROACHES, ATTRIBUTES, type Character, type Trait, type TrinityState } from "../state.ts";
import { narrateChallenge } from "./challenge.ts";
import { describeSituation, describeTerm, describeTrait } from "./descriptions.ts";

/** An NPC's sheet is visible only to its owners, but its consequences are public, since anyone may use them. */
const getSheetAudience = (character: Character, ...traits: (Trait | undefined)[]): Audience =>
  character.npc && !traits.some((trait) => trait?.kind === "consequence")
    ? getOwnerAudience(character)
    : getVisibilityAudience(character);

export function narrate(state: TrinityState, event: TrinityEvent): LogLine[] {
  if (isCastEvent(event)) {
    const isPoolCleanup =
      event.type === "characterRemoved" && !state.challenge && getById(state.characters, event.who).isPool;
    return isPoolCleanup ? [] : narrateCast(state, event);
  }
  if (isSheetEvent(event) || event.type === "limitWaived")
    return narrateSheet(state, getById(state.characters, event.who), event);
  const getName = (id: string) => getById(state.characters, id).name;
  switch (event.type) {
    case "sceneOpened": {
      const clearsStress = state.characters.some(
        (character) =>
          !character.npc && (character.out || ATTRIBUTES.some((attribute) => character.stress[attribute] > 0)),
      );
      return [
        ...narrateSceneOpening(event.setting),
        ...(clearsStress ? createLogLines(EVERYONE, "trinity.log.stressCleared", {}, "quiet") : []),
      ];
    }
    case "sceneDescribed":
      return narrateSettingChange(state.setting, event.setting);
    case "sessionStarted":
      return [
        ...createLogLines(EVERYONE, "trinity.session", { session: event.session }, "heading"),
        ...createLogLines(EVERYONE, "trinity.log.restored"),
      ];
    case "situationLaid":
      return createLogLines(EVERYONE, "trinity.log.laid", {
        name: event.situation.name,
        what: describeSituation(event.situation),
      });
    case "situationChanged": {
      const { left, usedBy } = event;
      const { name } = getById(state.situations, event.id);
      if (usedBy) {
        const params = { who: getById(state.characters, usedBy).name, name };
        return left
          ? createLogLines(EVERYONE, "trinity.log.used", { ...params, what: describeSituation(left) }, "quiet")
          : createLogLines(EVERYONE, "trinity.log.usedUp", params, "quiet");
      }
      if (left)
        return createLogLines(
          EVERYONE,
          "trinity.log.worn",
          { name: left.name, what: describeSituation(left) },
          "quiet",
        );
      return createLogLines(EVERYONE, event.isExpired ? "trinity.log.expired" : "trinity.log.gone", { name }, "quiet");
    }
    case "blowDealt": {
      const { who, name, level, attribute } = event.blow;
      return createLogLines(
        EVERYONE,
        "trinity.log.blow",
        { who: getName(who), name, die: formatLevel(level), attribute: describeTerm(attribute) },
        "quiet",
      );
    }
    default:
      return narrateChallenge(state, event);
  }
}

function narrateSheet(state: TrinityState, character: Character, event: TrinityEvent): LogLine[] {
  const [characterName, publicAudience] = [character.name, getVisibilityAudience(character)];
  const getTrait = (id: string) => getById(character.traits, id);
  const buildTraitParams = (trait: Trait) => ({
    who: characterName,
    name: trait.name,
    kind: trait.kind,
    what: describeTrait(trait),
  });
  switch (event.type) {
    case "limitWaived":
      return createLogLines(
        getSheetAudience(character),
        "trinity.log.waived",
        { who: characterName, limit: event.limit },
        "quiet",
      );
    case "valuesSet":
      return narrateValues(character, event.values);
    case "traitGained": {
      const replacedTrait = event.replaces === undefined ? undefined : getTrait(event.replaces);
      const audience = getSheetAudience(character, event.trait);
      if (!replacedTrait)
        return createLogLines(
          audience,
          "trinity.log.gained",
          buildTraitParams(event.trait),
          event.trait.attribute && "bad",
        );
      if (replacedTrait.kind === event.trait.kind)
        return createLogLines(audience, "trinity.log.replaced", {
          ...buildTraitParams(event.trait),
          old: replacedTrait.name,
        });
      return [
        ...createLogLines(
          getSheetAudience(character, replacedTrait),
          "trinity.log.lost",
          buildTraitParams(replacedTrait),
        ),
        ...createLogLines(audience, "trinity.log.gained", buildTraitParams(event.trait)),
      ];
    }
    case "traitWorn":
      return createLogLines(
        getSheetAudience(character, event.trait),
        "trinity.log.traitWorn",
        buildTraitParams(event.trait),
        "quiet",
      );
    case "traitLost":
      return createLogLines(
        getSheetAudience(character, getTrait(event.trait)),
        "trinity.log.lost",
        buildTraitParams(getTrait(event.trait)),
      );
    case "traitGiven":
      return createLogLines(publicAudience, "trinity.log.given", {
        ...buildTraitParams(getTrait(event.trait)),
        to: getById(state.characters, event.to).name,
      });
    case "determinationSpent":
      return createLogLines(
        publicAudience,
        `trinity.log.determination.${event.use}`,
        { who: characterName, text: event.text ?? "" },
        event.text ? "good" : "quiet",
      );
    case "determinationAwarded":
      return createLogLines(
        getSheetAudience(character),
        event.reason ? "trinity.log.awardedFor" : "trinity.log.awarded",
        { who: characterName, reason: event.reason ?? "" },
        "good",
      );
    case "hindranceInvoked": {
      const { name, level, to } = event.handed;
      const holder = to === null ? createMessage("trinity.theGuide") : getById(state.characters, to).name;
      return createLogLines(publicAudience, "trinity.log.invoked", {
        who: characterName,
        name,
        die: formatLevel(level),
        to: holder,
      });
    }
    case "hindranceSuggested":
      return createLogLines(
        getOwnerAudience(character),
        "trinity.log.suggested",
        buildTraitParams(getTrait(event.trait)),
        "quiet",
      );
    case "suggestionDeclined":
      return createLogLines(
        getOwnerAudience(character),
        "trinity.log.declined",
        buildTraitParams(getTrait(event.trait)),
        "quiet",
      );
    case "stressTaken": {
      const { attribute, stress } = event;
      const lostLevels = stress - character.stress[attribute];
      const previousLevel = getCurrentLevel(character, attribute);
      const text = createMessage("trinity.log.stress", {
        who: characterName,
        levels: lostLevels,
        attribute: describeTerm(attribute),
      });
      const breakdown = createMessage("trinity.log.stressWorking", {
        from: formatLevel(previousLevel),
        to: formatLevel(previousLevel - lostLevels),
        left: previousLevel - lostLevels,
      });
      return [{ audience: publicAudience, text, tone: "bad", working: character.npc ? undefined : breakdown }];
    }
    case "takenOut":
      return createLogLines(publicAudience, "trinity.log.out", { who: characterName }, "bad");
    default:
      return [];
  }
}

function narrateValues(
  character: Character,
  { side, out, retired, determination, ...values }: CharacterValues,
): LogLine[] {
  const sheetChanges: Message[] = [];
  const stressChanges: Message[] = [];
  const addChange = (label: Message, value: string | number) => sheetChanges.push(joinParams([label, `${value}`], " "));
  for (const approach of APPROACHES) {
    const [fullScore, score] = [
      (values.approaches ?? character.approaches)[approach],
      (values.scores ?? character.scores)[approach],
    ];
    if (fullScore !== character.approaches[approach] || score !== character.scores[approach])
      addChange(describeTerm(approach), score === fullScore ? fullScore : `${score}/${fullScore}`);
  }
  for (const attribute of ATTRIBUTES) {
    const [level, stress] = [values.attributes?.[attribute], values.stress?.[attribute]];
    if (level !== undefined && level !== character.attributes[attribute])
      addChange(describeTerm(attribute), formatLevel(level));
    if (stress !== undefined && stress !== character.stress[attribute])
      stressChanges.push(
        joinParams([createMessage("trinity.stressIn", { attribute: describeTerm(attribute) }), `${stress}`], " "),
      );
  }
  if (determination !== undefined) addChange(createMessage("trinity.determination"), determination);
  const publicChanges = [
    ...stressChanges,
    ...(side ? [createMessage("trinity.set.side", { side })] : []),
    ...(out === undefined ? [] : [createMessage("trinity.set.out", { out })]),
    ...(retired === undefined ? [] : [createMessage("trinity.set.retired", { retired })]),
  ];
  const buildLogLines = (audience: Audience, changes: Message[]) =>
    changes.length > 0
      ? createLogLines(audience, "trinity.log.set", { who: character.name, changes: joinParams(changes) }, "quiet")
      : [];
  return [
    ...buildLogLines(getSheetAudience(character), sheetChanges),
    ...buildLogLines(getVisibilityAudience(character), publicChanges),
  ];
}
