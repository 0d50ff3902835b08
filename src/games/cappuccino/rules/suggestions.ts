import type { PhraseDesign, Picture } from "./state.ts";

function createPhraseDesign(picture: Picture, name: string, ...needs: string[]): PhraseDesign {
  return { name, picture, needs };
}

/** Suggested phrases, so that creating a hero needs no typing. */
export const PHRASE_SUGGESTIONS = {
  sword: createPhraseDesign("sword", "On guard! Here comes my sword!", "Sword"),
  shield: createPhraseDesign("shield", "Get behind my shield!", "Shield"),
  bow: createPhraseDesign("bow", "My arrow never misses!", "Bow"),
  strong: createPhraseDesign("strong", "Stand back, I can lift that!"),
  brave: createPhraseDesign("star", "I am not scared of you!"),
  fire: createPhraseDesign("fire", "Sparks, fly from my wand!", "Wand"),
  ice: createPhraseDesign("ice", "Freeze, right where you are!", "Wand"),
  shrink: createPhraseDesign("wand", "Big thing, be small!", "Wand"),
  wind: createPhraseDesign("wind", "Wind, lift us up!"),
  book: createPhraseDesign("book", "My book knows the answer!", "Spell book"),
  run: createPhraseDesign("feet", "You can’t catch me!"),
  hide: createPhraseDesign("ghost", "Now you see me, now you don’t!"),
  rope: createPhraseDesign("rope", "Grab my rope and hold on!", "Rope"),
  look: createPhraseDesign("eye", "Nothing hides from my eyes!"),
  map: createPhraseDesign("map", "Follow me, I know the way!", "Map"),
  lamp: createPhraseDesign("lamp", "Let my lamp light the dark!", "Lamp"),
  animals: createPhraseDesign("paw", "Animals, come and help!"),
  plants: createPhraseDesign("leaf", "Grow, little plant, grow!"),
  heal: createPhraseDesign("plaster", "Hold still, I’ll make it better!", "Plasters"),
  song: createPhraseDesign("music", "Listen to my sleepy song!", "Flute"),
  talk: createPhraseDesign("talk", "Wait! Let’s be friends!"),
  joke: createPhraseDesign("laugh", "Want to hear a joke?"),
  snack: createPhraseDesign("food", "Who wants a biscuit?", "Biscuits"),
  fix: createPhraseDesign("tool", "I can fix anything!", "Spanner"),
  fly: createPhraseDesign("rocket", "Three, two, one, lift off!", "Rocket boots"),
  plan: createPhraseDesign("idea", "I have a clever plan!"),
};

/** Suggested names for a new hero, so that no typing is needed. */
export const HERO_NAMES = ["Ziggy", "Luna", "Rex", "Poppy", "Nova", "Otto", "Kiki", "Jasper"];
