import { MAGISTER } from "../../../engine/audience.ts";
import type { Move } from "../../../engine/testing/property-config.ts";
import type { Random } from "../../../engine/testing/random.ts";
import { getDefaultContent } from "../../../server/packs/testing/default-content.ts";
import { RANDOMISERS } from "../rules/options.ts";
import { type ArcState, type Character, isOpen, SIGNS, VERDICTS } from "../rules/state.ts";

const { heroes: HEROES, npcs: NPCS, scenes: SCENES } = getDefaultContent("arc");

export const PLAYERS = ["ann", "bob", "cy"];

function generateTicks(character: Character | undefined, random: Random) {
  const subset = character?.characteristics.filter(() => random.isOneIn(2)) ?? [];
  const helps = subset.filter(({ rank = random.pick([1, -1]) }) => rank > 0);
  const listNames = (characteristics) => characteristics.map(({ name }) => name);
  return {
    helps: listNames(helps),
    hinders: listNames(subset.filter((characteristic) => !helps.includes(characteristic))),
  };
}

export function generateMove(state: ArcState, random: Random): Move {
  const { characters, panels, options } = state;
  const findCharacter = (figure) => characters.find(({ id }) => id === figure?.id);
  const randomCharacter = random.pick(characters);
  const who = randomCharacter?.id;
  const selectedPanel = random.pick(random.isOneIn(10) ? panels : panels.filter(isOpen));
  const panel = selectedPanel?.id;
  const anySeat = random.pick([MAGISTER, ...PLAYERS]);
  const createMove = (seat, type, fields = {}): Move => ({
    seat: random.isOneIn(15) ? anySeat : (seat ?? MAGISTER),
    command: { type, ...fields },
  });
  const createGmMove = (type, fields = {}) => createMove(MAGISTER, type, fields);
  const generateDeclaration = (actor) => ({
    text: random.pickOptional("I leap"),
    ...generateTicks(actor, random),
    ...random.pick([
      {},
      { target: random.pick(characters)?.id },
      { target: random.pick(characters)?.id, aim: random.pick(options.aims)?.name },
      { target: random.pick(characters)?.id, [random.pick(["opening", "condition"])]: random.pick(["Dazed", "Blind"]) },
    ]),
  });
  const rulingFields = { panel, secret: random.isOneIn(3), waive: random.pickOptional(true, 6) };
  const sideSeat = random.pick(selectedPanel?.test?.sides ?? [])?.seat;
  const generateChoice = () =>
    ({
      cards: createMove(sideSeat, "playCards", { panel, cards: [1, 2, 3, 4].filter(() => random.isOneIn(2)) }),
      scissors: createMove(sideSeat, "showSign", { panel, sign: random.pick(SIGNS) }),
      coins: { ...createMove(sideSeat, "flipCoin", { panel }), dice: random.pickOptional([random.die(2)]) },
    })[random.isOneIn(10) ? random.pick(RANDOMISERS.slice(1)) : selectedPanel.test.randomiser];
  const generateRuling = () =>
    createGmMove("rule", {
      ...rulingFields,
      base: random.pickOptional(random.pick(options.difficulties).name),
      factors: random.pickOptional([{ name: "Fog", value: random.pickInteger(-3, 3) }]),
      attribute: random.pickOptional(random.pick(options.attributes).name),
      ...(random.isOneIn(3) && { opponent: who, opposing: generateTicks(randomCharacter, random) }),
    });
  const generateDeclare = () =>
    createMove(randomCharacter?.seat, "declare", {
      who,
      ...generateDeclaration(randomCharacter),
      cutsInto: random.pickOptional(random.pick(panels)?.id, 4),
      waive: random.pickOptional(true, 10),
    });

  // The first ruling deals automatically, so `deal` is valid only briefly and needs a higher weight.
  if (options.randomiser === "cards" && state.pack.hands.length === 0 && random.isOneIn(8))
    return createMove(anySeat, "deal");
  if (random.isOneIn(2))
    return selectedPanel?.test && isOpen(selectedPanel)
      ? generateChoice()
      : selectedPanel && !random.isOneIn(4)
        ? generateRuling()
        : generateDeclare();
  return random.pick([
    generateDeclare,
    generateDeclare,
    () => createGmMove("amend", { panel, ...generateDeclaration(findCharacter(selectedPanel?.who)) }),
    () => createMove(findCharacter(selectedPanel?.who)?.seat, "withdraw", { panel }),
    () =>
      createMove(findCharacter(selectedPanel?.target)?.seat, "resist", {
        panel,
        ...generateTicks(findCharacter(selectedPanel?.target), random),
      }),
    () => createMove(findCharacter(selectedPanel?.target)?.seat, "yield", { panel }),
    () => createGmMove("decree", { ...rulingFields, verdict: random.pick(VERDICTS), critical: random.isOneIn(4) }),
    () => createGmMove("caption", { panel: random.pick(panels)?.id, text: random.pickOptional("Crash") }),
    () => createGmMove("standIn", { panel, seat: sideSeat }),
    () => createMove(anySeat, "deal"),
    () => createGmMove("redeal"),
    () =>
      createGmMove("setOptions", {
        options: { randomiser: random.pick(RANDOMISERS), twoDecksFrom: random.pickInteger(4, 5) },
      }),
    () => createMove(anySeat, "createCharacter", { character: random.pick(Object.values(HEROES)) }),
    () =>
      createGmMove("addNpcs", {
        character: random.pick(Object.values(NPCS)),
        count: random.die(2),
        hidden: random.isOneIn(2),
      }),
    () => createMove(anySeat, "claimCharacter", { who }),
    () => createMove(randomCharacter?.seat, "writeBackground", { who, background: "From afar" }),
    () => createMove(randomCharacter?.seat, "setPortrait", { who, portrait: random.pick(["1".repeat(32), null]) }),
    () =>
      createGmMove("recast", {
        who,
        name: random.pickOptional(`Alias ${random.die(999)}`),
        seat: random.pick([null, ...PLAYERS]),
      }),
    () => createGmMove("reveal", { who: [who] }),
    () => createGmMove(random.pick(["hide", "hide", "remove"]), { who }),
    () =>
      createGmMove("editSheet", {
        who,
        characteristics: NPCS.Guard.characteristics,
        importance: random.pickOptional("Major"),
      }),
    () => createGmMove("addCondition", { who, name: "Asleep", final: random.isOneIn(3) }),
    () => createGmMove("liftCondition", { who, name: random.pick(randomCharacter?.conditions ?? [])?.name }),
    () => createGmMove("addOpening", { who, name: "Dazed", value: random.pickOptional(-2) }),
    () => createGmMove("closeOpening", { who, name: random.pick(randomCharacter?.openings ?? [])?.name }),
    () =>
      random.isOneIn(3)
        ? createGmMove("openScene", random.pick(SCENES))
        : createGmMove("describeScene", { name: "Later" }),
  ])();
}
