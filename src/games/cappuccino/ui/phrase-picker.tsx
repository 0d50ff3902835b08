import { Check, PenLine, Tag, X } from "lucide-react";
import { isSameName } from "../../../engine/lookup.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button, Row, RowButton } from "../../../web/components/button.tsx";
import { openDialog } from "../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../web/components/layout.tsx";
import { RuleLink } from "../../../web/features/table/rules/rule-link.tsx";
import { useTranslatedContent, useTranslation } from "../../../web/i18n/use-translation.ts";
import { PHRASE_COUNT, type PhraseDesign, type Rank } from "../rules/state.ts";
import { PHRASE_SUGGESTIONS } from "../rules/suggestions.ts";
import { PhraseDialog, RankDialog } from "./phrase-dialogs.tsx";
import { PictureIcon, RANK_ICONS } from "./pictures.tsx";

interface PickerProps {
  phrases: PhraseDesign[];
  onChange(phrases: PhraseDesign[]): void;
  /** Lets the Magister exceed five phrases. */
  isUnlimited?: boolean;
}

/** Five card slots and the suggestions that fill them. Empty slots are always rendered, to avoid layout shift. */
export function PhrasePicker({ phrases, onChange, isUnlimited }: PickerProps) {
  const t = useTranslation();
  const suggestions = useTranslatedContent(PHRASE_SUGGESTIONS);
  const fullMessage =
    phrases.length >= PHRASE_COUNT && !isUnlimited ? createMessage("cappuccino.ui.build.full") : undefined;
  const formatNeeds = ({ needs = [] }: PhraseDesign) =>
    needs.length > 0 ? t("cappuccino.needs", { objects: { list: needs } }) : "";
  const addPhrase = (phrase: PhraseDesign) => onChange([...phrases, phrase]);
  const removePhrase = (phrase: PhraseDesign) => onChange(phrases.filter((other) => other !== phrase));

  function editPhrase(phrase: PhraseDesign) {
    const replacePhrase = (edited: PhraseDesign) =>
      onChange(phrases.map((other) => (other === phrase ? edited : other)));
    const otherPhrases = phrases.filter((other) => other !== phrase);
    void openDialog(<PhraseDialog phrase={phrase} otherPhrases={otherPhrases} onSave={replacePhrase} />);
  }

  function setRank(phrase: PhraseDesign, rank: Rank | undefined) {
    // A second signature demotes the previous one instead of being refused.
    const clearSignatureRank = (other: PhraseDesign): PhraseDesign =>
      rank === "signature" && other.rank === rank ? { ...other, rank: "master" } : other;
    onChange(phrases.map((other) => (other === phrase ? { ...other, rank } : clearSignatureRank(other))));
  }

  function renderSlot(_: unknown, index: number) {
    const phrase = phrases[index];
    if (!phrase) {
      return (
        <li key={index} className="cap-entry cap-empty text-muted">
          {index === phrases.length ? t("cappuccino.ui.build.slot") : index + 1}
        </li>
      );
    }
    const { name, rank, picture } = phrase;
    return (
      <li key={index} className="cap-entry">
        <Button
          variant="quiet"
          className="grow"
          label={t("cappuccino.ui.build.editNamed", { phrase: name })}
          onPress={() => editPhrase(phrase)}
        >
          <Row
            before={<PictureIcon picture={picture} />}
            title={name}
            note={rank && t(`cappuccino.rank.${rank}`)}
            after={<PenLine aria-hidden />}
          />
        </Button>
        <Button
          icon={rank ? RANK_ICONS[rank] : Tag}
          label={t("cappuccino.ui.build.rankOf", { phrase: name })}
          onPress={() =>
            void openDialog(<RankDialog rank={rank} onPick={(pickedRank) => setRank(phrase, pickedRank)} />)
          }
        />
        <Button variant="quiet" icon={X} label={t("app.removeNamed", { name })} onPress={() => removePhrase(phrase)} />
      </li>
    );
  }
  return (
    <>
      <Section
        title={t("cappuccino.ui.build.cards", { count: phrases.length, most: PHRASE_COUNT })}
        aside={<RuleLink heading="Key phrases" />}
      >
        <Button
          icon={PenLine}
          disabledReason={fullMessage}
          onPress={() => void openDialog(<PhraseDialog otherPhrases={phrases} onSave={addPhrase} />)}
        >
          {t("cappuccino.ui.build.write")}
        </Button>
        <ol className="stack gap-small">
          {Array.from({ length: Math.max(PHRASE_COUNT, phrases.length) }, renderSlot)}
        </ol>
      </Section>
      <Section title={t("cappuccino.ui.build.suggestions")}>
        <div className="cap-suggestions">
          {Object.values(suggestions).map((suggestion) => {
            const pickedPhrase = phrases.find(({ name }) => isSameName(name, suggestion.name));
            return (
              <RowButton
                key={suggestion.name}
                before={<PictureIcon picture={suggestion.picture} />}
                title={suggestion.name}
                note={formatNeeds(suggestion)}
                after={pickedPhrase && <Check aria-hidden />}
                pressed={pickedPhrase !== undefined}
                disabledReason={pickedPhrase ? undefined : fullMessage}
                onPress={() => (pickedPhrase ? removePhrase(pickedPhrase) : addPhrase(suggestion))}
              />
            );
          })}
        </div>
      </Section>
    </>
  );
}
