import "./form.css";
import { translateContent } from "../../../i18n/content-translations.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { CheckboxList, Stepper, Toggle } from "../../components/forms/fields.tsx";
import { GameIcon } from "../../components/game-icon.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { translationState } from "../../i18n/language.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useObservable } from "../../platform/use-observable.ts";
import { useLibraryItems } from "../documents/use-library-items.ts";
import {
  castView,
  useClientState,
  useTableOptions,
  useTableSession,
  useTableView,
  useViewFragment,
  useViewFragments,
} from "../table/session-context.ts";
import { CutOutCard } from "./cards.tsx";
import type { PrintViewSchema } from "./print-layout.ts";
import {
  type Deck,
  findPrintableAim,
  findPrintableCharacter,
  type PrintCard,
  type PrintLayout,
} from "./print-layout.ts";
import { openPrintPreview } from "./print-view.tsx";
import { PrintedSheet } from "./sheet.tsx";
import { RulesSummary } from "./summary.tsx";

const MAX_BLANK_SHEETS = 50;
const CARDS_PER_PAGE: Record<Deck, number> = { items: 21, phrases: 9 };

type PrintItem = "sheets" | "summary" | `${"own" | "stock" | "blank"}.${Deck}` | "secret.items";

/**
 * Selects what to print, per character and for the table. If `characterId` is given, only that character is
 * preselected.
 */
export function PrintDialog({
  printLayout,
  characterId,
}: {
  printLayout: PrintLayout;
  characterId: string | undefined;
}) {
  const t = useTranslation();
  const { game, seat, isMagister } = useTableSession();
  const { name: tableName } = useTableView();
  const options = useTableOptions() as never;
  const worldName = useViewFragment("world/main")?.name ?? game.title;
  const libraryItems = useLibraryItems<never>();
  const { contentTranslations } = useObservable(translationState);
  const fragments = useClientState((state) => castView<PrintViewSchema>(state.fragments));
  const cast = useViewFragments("token")
    .flatMap(({ id }) => findPrintableCharacter(fragments, id) ?? [])
    .sort(
      ({ token: left }, { token: right }) =>
        Number(left.npc) - Number(right.npc) || left.name.localeCompare(right.name),
    );
  const defaultIds = cast
    .filter(({ token }) => !token.fallen && !(isMagister && token.npc))
    .map(({ token }) => token.id);
  const [ids, setIds] = useDraft(`print/${characterId ?? "all"}/ids`, characterId ? [characterId] : defaultIds);
  const [selectedItems, setSelectedItems] = useDraft<PrintItem[]>(`print/${characterId ?? "all"}/wanted`, [
    "sheets",
    "own.phrases",
    ...(cast.length > 0 ? [] : (["summary"] as const)),
  ]);
  const [blankCount, setBlankCount] = useDraft(`print/${characterId ?? "all"}/blanks`, 0);

  const selectedCharacters = cast.filter(({ token }) => ids.includes(token.id));
  const decks = (["phrases", "items"] as const).filter((deck) => printLayout.decks?.[deck]);
  const includeIfSelected = <Value,>(printItem: PrintItem, values: Value[] = []) =>
    selectedItems.includes(printItem) ? values : [];
  function listLibraryCards(deck: Deck): PrintCard[] {
    const buildCard = printLayout.decks?.[deck]?.buildLibraryCard;
    if (!buildCard) return [];
    return libraryItems
      .filter(({ forSale }) => selectedItems.includes(forSale ? "stock.items" : "secret.items"))
      .map(({ design, icon }) => ({
        icon: icon && <GameIcon name={icon} className="print-card-emblem" />,
        ...buildCard(design, options),
      }));
  }
  function renderDeck(deck: Deck) {
    const { listOwnCards, listPresetCards } = printLayout.decks?.[deck] ?? {};
    const labelCards = (cards: PrintCard[], ownerLabel: string) => cards.map((card) => ({ card, ownerLabel }));
    const filledCards = [
      ...includeIfSelected(`own.${deck}`, selectedCharacters).flatMap((character) =>
        labelCards(listOwnCards?.(character) ?? [], character.token.name),
      ),
      ...labelCards(
        includeIfSelected(
          `stock.${deck}`,
          listPresetCards?.((content) => translateContent(content, contentTranslations)),
        ),
        game.title,
      ),
      ...labelCards(listLibraryCards(deck), worldName),
    ];
    const freeSlotCount = CARDS_PER_PAGE[deck] - (filledCards.length % CARDS_PER_PAGE[deck]);
    const cards = [
      ...filledCards,
      ...labelCards(
        includeIfSelected(`blank.${deck}`, Array(freeSlotCount).fill({ title: "", lines: [] })),
        game.title,
      ),
    ];
    if (cards.length === 0) return [];
    return (
      <article key={deck} className="print-page" aria-label={t(`form.own.${deck}`)}>
        <h2 className="visually-hidden">{t(`form.own.${deck}`)}</h2>
        <div className="print-cards">
          {cards.map((cardProps, index) => (
            <CutOutCard key={index} deck={deck} {...cardProps} />
          ))}
        </div>
      </article>
    );
  }
  const pages = [
    ...[...includeIfSelected("sheets", selectedCharacters), ...Array<undefined>(blankCount).fill(undefined)].map(
      (character, index) => (
        <PrintedSheet
          key={index}
          caption={`${game.title} · ${tableName}`}
          character={character}
          blocks={printLayout.buildSheet(character, options)}
          secretAim={
            character && findPrintableAim(fragments, character.token.id, seat, selectedCharacters.length === 1)
          }
          hasOwnBackground={printLayout.hasOwnBackground}
        />
      ),
    ),
    ...decks.flatMap(renderDeck),
    ...includeIfSelected("summary", [<RulesSummary key="summary" topics={printLayout.buildSummary(options)} />]),
  ];

  function listTableItems(deck: Deck): PrintItem[] {
    const { listPresetCards, buildLibraryCard } = printLayout.decks?.[deck] ?? {};
    const entries = buildLibraryCard ? libraryItems : [];
    return [
      ...(listPresetCards || entries.some(({ forSale }) => forSale) ? [`stock.${deck}` as const] : []),
      ...(entries.some(({ forSale }) => !forSale) ? ["secret.items" as const] : []),
      `blank.${deck}`,
    ];
  }
  const renderToggle = (printItem: PrintItem) => (
    <Toggle
      key={printItem}
      label={t(`form.${printItem}`)}
      value={selectedItems.includes(printItem)}
      onChange={(isChecked) =>
        setSelectedItems(
          isChecked ? [...selectedItems, printItem] : selectedItems.filter((otherItem) => otherItem !== printItem),
        )
      }
    />
  );
  const footer = (
    <Button
      variant="primary"
      disabledReason={pages.length > 0 ? undefined : createMessage("form.nothing")}
      onPress={() => openPrintPreview(tableName, pages)}
    >
      {t("form.show")}
    </Button>
  );
  return (
    <Dialog title={t("print.print")} footer={footer}>
      {cast.length > 1 && (
        <CheckboxList
          label={t("form.whose")}
          value={ids}
          options={cast.map(({ token }) => ({
            value: token.id,
            title: token.name,
            note: token.hidden ? t("form.hidden") : undefined,
          }))}
          onChange={setIds}
        />
      )}
      {selectedCharacters.length > 0 && (
        <fieldset>
          <legend className="label">
            {t("form.for", { count: selectedCharacters.length, name: selectedCharacters[0]?.token.name ?? "" })}
          </legend>
          {renderToggle("sheets")}
          {decks.map((deck) => renderToggle(`own.${deck}`))}
        </fieldset>
      )}
      <fieldset>
        <legend className="label">{t("form.forTable")}</legend>
        {renderToggle("summary")}
        <Stepper label={t("form.blanks")} max={MAX_BLANK_SHEETS} value={blankCount} onChange={setBlankCount} />
        {decks.flatMap(listTableItems).map(renderToggle)}
      </fieldset>
    </Dialog>
  );
}
