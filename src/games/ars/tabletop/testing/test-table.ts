import { MAGISTER } from "../../../../engine/audience.ts";
import { TestTable } from "../../../../engine/testing/test-table.ts";
import { englishTranslator } from "../../../translators.ts";
import { isNameKnown } from "../rules/fog/state.ts";
import type { ArsState } from "../rules/state.ts";

/** A test table for either ruleset, with the players Ann and Bob. */
export class ArsTestTable extends TestTable<ArsState> {
  constructor(game) {
    super(game, ["ann", "bob"]);
  }

  setGrid(width = 12, height = 12) {
    this.sendAsMagister({ type: "describeScene", grid: { width, height } });
    return this;
  }

  addHero(character, seat?: string, at?: object) {
    this.sendAsMagister({ type: "createCharacter", character, seat, at, waive: true });
    return this;
  }

  addNpc(character, fields = {}) {
    this.sendAsMagister({ type: "addNpcs", character, hidden: false, ...fields });
    return this;
  }

  startFight() {
    this.sendAsMagister({ type: "startFight" });
    return this;
  }

  /** Sends a command from the seat that controls the character. */
  sendAction(name: string, type: string, fields = {}, ...faces: number[]) {
    return this.sendAs(this.getCharacter(name).seat ?? MAGISTER, { type, who: name, ...fields }, ...faces);
  }

  getActionRefusal(name: string, type: string, fields = {}) {
    return this.expectRefusal(this.getCharacter(name).seat ?? MAGISTER, { type, who: name, ...fields });
  }

  /** Sends a command and returns the value and outcome of its test. */
  rollTest(name: string, type: string, fields, face: number) {
    const { value, outcome } = this.sendAction(name, type, fields, face).events.find(
      (event) => event.type === "tested",
    );
    return { value, ...outcome };
  }

  /** Returns the forecast shown to the character's player, with the breakdown in English. */
  getForecast(name: string, type: string, fields = {}) {
    const { forecast, refused } = this.preview(this.getCharacter(name).seat ?? MAGISTER, {
      type,
      who: name,
      ...fields,
    });
    if (refused) throw new Error(englishTranslator.tell(refused));
    return { ...forecast, working: englishTranslator.tell(forecast.working) };
  }

  setValues(name: string, values: object) {
    this.sendAsMagister({ type: "set", who: name, ...values });
    return this;
  }

  /** Ends `turnCount` turns without acting. */
  passTurns(turnCount = 1) {
    for (let turn = 0; turn < turnCount; turn++) this.sendAsMagister({ type: "endTurn", who: this.state.fight.turn });
    return this;
  }

  /** Auto-plays turns until the fight ends, and returns the surviving sides. */
  playFightToEnd() {
    for (let turn = 0; this.state.fight; turn++) {
      if (turn === 500) throw new Error("The fight did not end within 500 turns");
      this.sendAsMagister({ type: "playTurn", who: this.activeName });
    }
    // Under fog, the NPCs that defeat the party are out of its sight.
    const survivors = this.state.characters.filter((character) => !character.dead && isNameKnown(character));
    // The death of the last hero ends the fight, even if an allied NPC is alive.
    const isDefeated = (side: string) => side === "party" && this.state.ending === "defeat";
    return [...new Set(survivors.map(({ side }) => side))].filter((side) => !isDefeated(side));
  }

  getCharacter(name: string) {
    return this.state.characters.find((character) => character.name === name);
  }

  getSheet(name: string) {
    return this.view(MAGISTER)[`sheet/${this.getCharacter(name).id}`];
  }

  listItemNames(name: string) {
    return this.getCharacter(name).items.map((item) => item.name);
  }

  get activeName() {
    return this.state.characters.find(({ id }) => id === this.state.fight?.turn)?.name;
  }

  getTurnOrder(seat = MAGISTER) {
    const view = this.view(seat);
    return view.order.map((id) => view[`token/${id}`].name);
  }

  listPrompts(seat = MAGISTER) {
    const fragments = Object.entries(this.view(seat)).filter(([key]) => key.startsWith("prompt/"));
    return fragments.map(([, prompt]) => englishTranslator.tell(prompt.text));
  }

  /** Returns the view and log of `seat` as JSON. */
  serializeVisibleData(seat: string) {
    return JSON.stringify([this.view(seat), this.log(seat)]);
  }
}
