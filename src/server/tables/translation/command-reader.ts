import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import { mapTextFields, type TextRules } from "../../../engine/translation/text-fields.ts";
import type { Language } from "../../../i18n/languages.ts";
import type { SubscriberSet } from "../subscriber-set.ts";
import { StoredFormIndex } from "./stored-forms.ts";
import type { ViewTranslator } from "./view-translator.ts";

type Fields = Record<string, unknown>;
type ViewSource = Pick<SubscriberSet, "listVisible">;

/** The commands whose texts are stored and shown exactly as they are sent. */
const VERBATIM_COMMAND_TYPES: ReadonlySet<unknown> = new Set([
  "say",
  "rollDice",
  "writeJournal",
  "writePrivateNote",
  "configure",
  "writeTranslations",
]);

const hasContent = (command: unknown): command is Fields =>
  typeof command === "object" && command !== null && !VERBATIM_COMMAND_TYPES.has((command as Fields).type);

function collectStrings(value: unknown, strings: string[] = []): string[] {
  if (typeof value === "string") strings.push(value.trim());
  else if (typeof value === "object" && value !== null)
    for (const child of Object.values(value)) collectStrings(child, strings);
  return strings;
}

/** Indexes the objects of `command` that have a `name`. */
function indexByName(command: Fields, game: TextRules): Map<string, object> {
  const objectsByName = new Map<string, object>();
  mapTextFields(command, game, {
    mapText(text, parent) {
      if ((parent as Fields).name === text) objectsByName.set(text.trim(), parent);
      return text;
    },
  });
  return objectsByName;
}

/** Reads the commands of one request against their sender's view, which it indexes only if a text needs it. */
export class CommandReader {
  readonly seat: SeatId;
  readonly language: Language | undefined;
  readonly translator: ViewTranslator;
  readonly #subscribers: ViewSource;
  #index: StoredFormIndex | undefined;
  #visibleSecretKeys: Set<string> | undefined;

  constructor(translator: ViewTranslator, subscribers: ViewSource, seat: SeatId, language: Language | undefined) {
    this.translator = translator;
    this.#subscribers = subscribers;
    this.seat = seat;
    this.language = language;
  }

  /**
   * Returns `command` with its translated texts in their stored form. Version 1 stored one text in either language, so
   * further variants may follow, to be tried if the rules refuse the first.
   */
  listVariants(command: unknown): [unknown, ...unknown[]] {
    const { language } = this;
    if (!language || !hasContent(command)) return [command];
    const { mapper, dictionary } = this.translator.content;
    const typedName = this.findTypedName(command);
    let isAmbiguous = false;
    let namedObjects: Map<string, object> | undefined;
    const buildVariant = (isPreferred: (form: string) => boolean) =>
      mapTextFields(command, mapper.game, {
        mapText: (text, ownParent, isReference) => {
          if (text.trim() === typedName || !dictionary.isForm(text.trim())) return text;
          this.#index ??= new StoredFormIndex(this.translator, this.#subscribers.listVisible(this.seat), language);
          // If two names share a translation, a reference must resolve as the name in the same command does.
          if (isReference) namedObjects ??= indexByName(command, mapper.game);
          const parent = (isReference && namedObjects?.get(text.trim())) || ownParent;
          const forms = this.#index.listStoredForms({ command, parent: parent as Fields, text });
          isAmbiguous ||= forms.length > 1;
          return forms.find(isPreferred) ?? forms[0] ?? text;
        },
      });
    const likeliest = buildVariant(() => true);
    const isSource = (form: string) => dictionary.getSource(form) === form;
    return isAmbiguous ? [likeliest, buildVariant(isSource), buildVariant((form) => !isSource(form))] : [likeliest];
  }

  /**
   * Returns the name that `command` gives a character, if its sender would see it changed: "Ali" is also the Italian
   * for "Wings". A ready-made hero's own name is not typed, in any language.
   */
  findTypedName(command: unknown): string | undefined {
    if (!this.language || !hasContent(command)) return undefined;
    const { type, character, preset } = command;
    const namedObject = type === "recast" ? command : type === "createCharacter" ? character : undefined;
    const untrimmedName = (namedObject as Fields | null | undefined)?.name;
    if (typeof untrimmedName !== "string") return undefined;
    const name = untrimmedName.trim();
    const { dictionary } = this.translator.content;
    if (dictionary.translate(name, this.language) === name) return undefined;
    const presetFragment = this.#subscribers
      .listVisible(this.seat)
      .find(({ key }) => key === `libraryHero/${typeof preset === "string" ? preset : ""}`);
    const isPresetName =
      presetFragment && this.translator.listTexts(presetFragment).includes(dictionary.getSource(name));
    return isPresetName ? undefined : name;
  }

  /**
   * Lists the table's own translatable texts that a player has put in `commands` without having them in view. If these
   * were translated, the player could test guesses at the binder's secret names.
   */
  listGuesses(commands: readonly unknown[]): string[] {
    const { dictionary } = this.translator.content;
    if (this.seat === MAGISTER || !dictionary.hasSecrets) return [];
    const listSecretKeys = (texts: readonly string[]) => texts.flatMap((text) => dictionary.findSecretKey(text) ?? []);
    const keys = new Set(listSecretKeys(collectStrings(commands.filter(hasContent))));
    if (keys.size === 0) return [];
    this.#visibleSecretKeys ??= new Set(
      this.#subscribers
        .listVisible(this.seat)
        .flatMap((fragment) => listSecretKeys(this.translator.listTexts(fragment))),
    );
    return [...keys.difference(this.#visibleSecretKeys)];
  }
}
