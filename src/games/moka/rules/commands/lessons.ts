import { EVERYONE } from "../../../../engine/audience.ts";
import { getPromptSeats } from "../../../../engine/characters/players.ts";
import type { Prompt } from "../../../../engine/game.ts";
import { getById } from "../../../../engine/lookup.ts";
import { assertNoRefusal, createRefusal, type Refusal, refuse } from "../../../../engine/refusal.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { resolveMeans, rollTest } from "../../../ars/tabletop/rules/commands/roll-test.ts";
import { describeArt, findArt, MIN_ART_VALUE, TEACHING, toArtName } from "../arts.ts";
import type { MokaHandlerContext } from "../handler-context.ts";
import { MAX_ARTS, type MokaCommandOf } from "../schemas.ts";
import type { MokaCharacter, MokaState } from "../state.ts";

// Teacher and pupil are each validated on their own command, so that no refusal leaks the other's sheet.

/** Returns the pupil of the lesson in which `character` is the teacher or the pupil. */
function findLessonPupil({ characters }: MokaState, character: MokaCharacter): MokaCharacter | undefined {
  return character.lesson ? character : characters.find(({ lesson }) => lesson?.teacher === character.id);
}

function validateLessonStart(state: MokaState, character: MokaCharacter): Refusal | undefined {
  if (state.fight) return createRefusal("moka.refusal.lessonInFight");
  if (character.hidden) return createRefusal("cast.revealFirst", { who: character.name });
  return findLessonPupil(state, character) && createRefusal("moka.refusal.inLesson", { who: character.name });
}

function validateExperience({ name, experience }: MokaCharacter): Refusal | undefined {
  if (experience >= TEACHING.cost) return undefined;
  return createRefusal("moka.refusal.experience", { who: name, experience, cost: TEACHING.cost });
}

export function validateTeach(state: MokaState, character: MokaCharacter): Refusal | undefined {
  const hasTeachableArt = character.arts.some(({ value }) => value >= TEACHING.least);
  const artRefusal = hasTeachableArt
    ? undefined
    : createRefusal("moka.refusal.nothingToTeach", { who: character.name, least: TEACHING.least });
  return validateLessonStart(state, character) ?? artRefusal ?? validateExperience(character);
}

function validateLearnableArt(character: MokaCharacter): Refusal | undefined {
  if (!character.lesson) return createRefusal("moka.refusal.noLesson", { who: character.name });
  const { art } = character.lesson;
  if (findArt(character.arts, art))
    return createRefusal("moka.refusal.knownArt", { who: character.name, art: describeArt(art) });
  return character.arts.length >= MAX_ARTS ? createRefusal("moka.refusal.tooManyArts", { limit: MAX_ARTS }) : undefined;
}

export const validateStudy = (character: MokaCharacter): Refusal | undefined =>
  validateLearnableArt(character) ?? validateExperience(character);

export function handleTeach(context: MokaHandlerContext, command: MokaCommandOf<"teach">): void {
  const { state } = context;
  const character = context.requireActor(command.who);
  const pupil = context.requireLiving(command.pupil);
  if (pupil === character) refuse("ars.refusal.self", { who: character.name });
  assertNoRefusal(validateLessonStart(state, character) ?? validateLessonStart(state, pupil));
  const art = findArt(character.arts, command.art);
  const params = { who: character.name, art: describeArt(command.art), value: art?.value ?? 0, least: TEACHING.least };
  if (!art) refuse("moka.refusal.cannotTeach", params);
  if (art.value < TEACHING.least) context.enforceLimit(character, createRefusal("moka.refusal.cannotTeach", params));
  context.enforceLimit(character, validateExperience(character));
  const lesson = { teacher: character.id, art: { ...toArtName(art), attitude: art.attitude }, hours: 0 };
  context.emit({ type: "lessonOffered", who: pupil.id, lesson });
}

/** Plays one hour of a lesson. After a failure the lesson stays open. */
export function handleLearn(context: MokaHandlerContext, command: MokaCommandOf<"learn">): void {
  const character = context.requireActor(command.who);
  const { art, teacher } = character.lesson ?? refuse("moka.refusal.noLesson", { who: character.name });
  assertNoRefusal(validateLearnableArt(character));
  context.enforceLimit(character, validateExperience(character));

  context.emit({ type: "lessonHeld", who: character.id });
  const task = { kind: "plain", attitude: "animus", distance: 1 } as const;
  const purpose = { kind: "plain", reason: describeArt(art), alone: true } as const;
  const { outcome } = rollTest(context, character, {
    task,
    means: resolveMeans(context, character, task, {}),
    purpose,
    action: null,
  });
  if (!outcome.succeeded) return;

  context.emit({ type: "lessonEnded", who: character.id, learnt: true });
  context.emit({ type: "artSet", who: character.id, art: { ...art, value: MIN_ART_VALUE }, learnt: true });
  for (const { id, experience } of [character, getById<MokaCharacter>(context.state.characters, teacher)]) {
    const cost = Math.min(TEACHING.cost, experience);
    if (cost > 0) context.emit({ type: "experienceChanged", who: id, change: -cost, spent: true });
  }
}

export function validateEndLesson(state: MokaState, character: MokaCharacter): Refusal | undefined {
  return findLessonPupil(state, character)
    ? undefined
    : createRefusal("moka.refusal.noLesson", { who: character.name });
}

/** Either the teacher or the pupil may end the lesson. */
export function endLesson(context: MokaHandlerContext, command: MokaCommandOf<"endLesson">): void {
  const character = context.requireOwnCharacter(command.who);
  const pupil = findLessonPupil(context.state, character) ?? refuse("moka.refusal.noLesson", { who: character.name });
  context.emit({ type: "lessonEnded", who: pupil.id, learnt: false });
}

/** A pupil that plays itself studies until it learns the Art, and ends a lesson that it cannot take. */
export function findLessonCommand(character: MokaCharacter): MokaCommandOf<"learn" | "endLesson"> | undefined {
  if (!character.lesson) return undefined;
  return { type: validateStudy(character) ? "endLesson" : "learn", who: character.id };
}

export function listLessonPrompts({ characters }: MokaState): Prompt[] {
  return characters.flatMap(({ id, name, seat, partners, lesson }) => {
    if (!lesson) return [];
    const text = createMessage("moka.prompt.lesson", {
      who: name,
      art: describeArt(lesson.art),
      teacher: getById(characters, lesson.teacher).name,
    });
    return { id: `lesson-${id}`, ...getPromptSeats({ seat, partners }), audience: EVERYONE, text };
  });
}
