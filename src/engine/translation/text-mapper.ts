import type { Message } from "../../i18n/message.ts";
import type { SelectArguments } from "../../i18n/select-arguments.ts";
import type { Game, SheetSection } from "../game.ts";
import { mapElements, mapTextFields, mapValues } from "./text-fields.ts";

/** `parent` is the object that holds `text`, or undefined if `text` is a parameter of a message. */
export type TextTransform = (text: string, parent?: object) => string;

/** The messages that quote what someone typed: chat, free rolls and invalid input. `fault.all` is a list of others. */
const VERBATIM_MESSAGE_PATTERN = /^(log\.said$|log\.whispered$|dice\.|fault\.(?!all$))/;
/** The kinds of fragment whose text is always someone's own. */
const VERBATIM_FRAGMENT_KINDS: ReadonlySet<string> = new Set(["journal", "privateNote", "people", "seatRequests"]);

const isMessage = (object: object): object is Message =>
  typeof (object as Message).key === "string" && Object.keys(object).every((key) => key === "key" || key === "params");

/** Finds the display texts in what a game sends out: fragments, log items, refusals, forecasts and sheets. */
export class TextMapper {
  readonly game: Game;
  readonly #getSelectArguments: (messageKey: string) => SelectArguments;

  constructor(game: Game, getSelectArguments: (messageKey: string) => SelectArguments) {
    this.game = game;
    this.#getSelectArguments = getSelectArguments;
  }

  /** Maps the text fields and the messages in `value`. Returns `value` itself if nothing changes. */
  mapValue<Value>(value: Value, transform: TextTransform): Value {
    return mapTextFields(value, this.game, {
      mapText: transform,
      mapObject: (object) => (isMessage(object) ? this.#mapMessage(object, transform) : undefined),
    });
  }

  /** A fragment that is a string is treated as a field that is named after its kind, such as `notes`. */
  mapFragment(key: string, value: unknown, transform: TextTransform): unknown {
    const [kind = key] = key.split("/", 1);
    if (VERBATIM_FRAGMENT_KINDS.has(kind)) return value;
    return this.mapValue({ [kind]: value }, transform)[kind];
  }

  mapSections(sections: readonly SheetSection[], transform: TextTransform): SheetSection[] {
    return sections.map(({ heading, rows, ...section }) => ({
      ...section,
      heading: this.#mapParam(heading, transform),
      rows: rows.map((row) => this.#mapParam(row, transform)),
    }));
  }

  #mapMessage(message: Message, transform: TextTransform): Message {
    if (!message.params || VERBATIM_MESSAGE_PATTERN.test(message.key)) return message;
    const selectArguments = this.#getSelectArguments(message.key);
    const params = mapValues(message.params, (param, name) => {
      if (typeof param !== "string") return this.#mapParam(param, transform);
      const { cases = [], isDisplayed = true } = selectArguments.get(name) ?? {};
      if (!isDisplayed || cases.includes(param)) return param;
      const text = transform(param);
      return cases.includes(text) ? param : text;
    });
    return params === message.params ? message : { key: message.key, params };
  }

  #mapParam<Value>(param: Value, transform: TextTransform): Value {
    if (typeof param === "string") return transform(param) as Value;
    if (typeof param !== "object" || param === null) return param;
    if (Array.isArray(param)) return mapElements(param, (element) => this.#mapParam(element, transform)) as Value;
    if (isMessage(param)) return this.#mapMessage(param, transform) as Value;
    return mapValues(param, (child, key) =>
      key === "list" || key === "words" || key === "template" ? this.#mapParam(child, transform) : child,
    );
  }
}
