import { EVERYONE, MAGISTER_ONLY } from "../../../engine/audience.ts";
import { getMember } from "../../../engine/characters/cast-index.ts";
import { getOwnerAudience, getVisibilityAudience } from "../../../engine/characters/member.ts";
import { createLogLines, type LogLine } from "../../../engine/log/entry.ts";
import { getById } from "../../../engine/lookup.ts";
import { formatSpaceName, type Grid, getMiddleSpace } from "../../../map/grid.ts";
import { getDoorById, isDoorWithin } from "../../ars/tabletop/rules/doors.ts";
import type { ArsEvent } from "../../ars/tabletop/rules/events.ts";
import { getFog } from "../../ars/tabletop/rules/fog/state.ts";
import { getArrivalAudience } from "../../ars/tabletop/rules/narration/map.ts";
import { narrate as narrateShared } from "../../ars/tabletop/rules/narration/narrate.ts";
import { describeArt, findArt } from "./arts.ts";
import { computeObjectHitPoints, describeBody, describeSize, METRES_PER_SPACE } from "./body.ts";
import { computeRunDistance } from "./commands/run.ts";
import type { MokaEvent } from "./events.ts";
import { mokaRuleset } from "./ruleset.ts";
import type { MokaCharacter, MokaState } from "./state.ts";

export function narrate(state: MokaState, event: ArsEvent | MokaEvent): LogLine[] {
  switch (event.type) {
    case "objectDamaged":
    case "objectBroken":
    case "objectSet": {
      const thing = getById(state.things, event.what);
      const [observers, { name }] = [getVisibilityAudience(thing), thing];
      if (event.type === "objectDamaged")
        return createLogLines(observers, "ars.log.damage", { who: name, amount: event.amount });
      if (event.type === "objectBroken") return createLogLines(observers, "moka.log.broken", { name }, "good");
      return createLogLines(
        observers,
        "moka.log.objectSet",
        {
          name,
          body: describeBody(event.body),
          hitPoints: computeObjectHitPoints(event.body, state.options) - event.wear,
        },
        "quiet",
      );
    }
    case "doorDamaged": {
      const door = getDoorById(state.scene.grid, event.door);
      const isSeen = isDoorWithin(state.scene.grid as Grid, door, getFog(state.scene)?.visible);
      const { amount, hitPoints } = event;
      const params = { space: formatSpaceName(getMiddleSpace(door)), amount, hitPoints };
      const audience = isSeen ? EVERYONE : MAGISTER_ONLY;
      return hitPoints > 0
        ? createLogLines(audience, "moka.log.doorDamaged", params)
        : createLogLines(audience, "moka.log.doorBroken", params, "good");
    }
    case "ran":
    case "lessonOffered":
    case "lessonHeld":
    case "lessonEnded":
    case "experienceChanged":
    case "artSet":
    case "rebuilt":
    case "raceSet":
      return narrateCharacterEvent(state, getMember(state.characters, event.who), event);
    default:
      return narrateShared(mokaRuleset, state, event);
  }
}

function narrateCharacterEvent(
  state: MokaState,
  character: MokaCharacter,
  event: Extract<MokaEvent, { who: string }>,
): LogLine[] {
  const characterName = character.name;
  const [observers, sheetAudience] = [getVisibilityAudience(character), getOwnerAudience(character)];
  const lesson = event.type === "lessonOffered" ? event.lesson : character.lesson;
  const lessonParams = lesson && {
    who: characterName,
    teacher: getMember(state.characters, lesson.teacher).name,
    art: describeArt(lesson.art),
    hours: lesson.hours,
  };
  switch (event.type) {
    case "ran": {
      const { to, spaces } = event;
      if (to && spaces !== null) {
        return createLogLines(getArrivalAudience(state, character, to), "moka.log.ran", {
          who: characterName,
          spaces,
          metres: spaces * METRES_PER_SPACE,
          space: formatSpaceName(to),
        });
      }
      // An NPC's run distance would leak its Celeritas.
      if (character.npc) return createLogLines(observers, "moka.log.ranOff", { who: characterName });
      const maxSpaces = computeRunDistance(mokaRuleset, character);
      return createLogLines(observers, "moka.log.ranFreely", {
        who: characterName,
        spaces: maxSpaces,
        metres: maxSpaces * METRES_PER_SPACE,
      });
    }
    case "lessonOffered":
      return createLogLines(EVERYONE, "moka.log.lessonOffered", { ...lessonParams });
    case "lessonHeld":
      return [];
    case "lessonEnded":
      return event.learnt
        ? createLogLines(EVERYONE, "moka.log.learnt", { ...lessonParams }, "good")
        : createLogLines(EVERYONE, "moka.log.lessonEnded", { ...lessonParams }, "quiet");
    case "experienceChanged": {
      const { change, spent } = event;
      const changeKind = spent ? "spent" : change < 0 ? "lost" : "gained";
      const params = {
        who: characterName,
        how: changeKind,
        count: Math.abs(change),
        left: character.experience + change,
      };
      return createLogLines(sheetAudience, "moka.log.experience", params, changeKind === "gained" ? "good" : "quiet");
    }
    case "artSet": {
      const from = findArt(character.arts, event.art)?.value ?? 0;
      const params = { who: characterName, field: describeArt(event.art), from, to: event.art.value };
      return event.learnt ? [] : createLogLines(sheetAudience, "ars.log.valueSet", params, "quiet");
    }
    case "rebuilt": {
      // Size is public, but size and material together would leak hit points.
      const { size, material, multiplier } = event.build;
      if (size === character.size && material === character.material && multiplier === character.multiplier) return [];
      const breakdown = mokaRuleset.describeFormula("hitPoints", { ...character, ...event.build });
      return [
        ...(size === character.size
          ? []
          : createLogLines(observers, "moka.log.resized", { who: characterName, size: describeSize(size) })),
        ...createLogLines(
          sheetAudience,
          "moka.log.rebuilt",
          { who: characterName, body: describeBody(event.build), working: breakdown },
          "quiet",
        ),
      ];
    }
    case "raceSet":
      return createLogLines(sheetAudience, "moka.log.raceSet", { who: characterName }, "quiet");
  }
}
