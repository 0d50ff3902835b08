import { Plus, X } from "lucide-react";
import { createMessage } from "../../../i18n/message.ts";
import { Button, Row, RowButton } from "../../../web/components/button.tsx";
import { Dialog, openDialog, useCloseDialog, useSubmitDialog } from "../../../web/components/dialog/dialog.tsx";
import { Stepper, TextArea, TextField } from "../../../web/components/forms/fields.tsx";
import { Form, Section } from "../../../web/components/layout.tsx";
import { useDraft } from "../../../web/drafts/use-draft.ts";
import type { FormProps } from "../../../web/features/cast/character-template.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { ART_IDS, ARTS, computeMaxArts, formatArtName, needsSubject, parseArt } from "../rules/arts.ts";
import { describeArt } from "../rules/ruleset.ts";
import { deriveStats } from "../rules/stats.ts";
import { TERMS } from "../rules/terms.ts";
import { type Build, REGIONS } from "../rules/types.ts";
import { useOptions } from "./view-hooks.ts";

export function Summary({ build: { experience, arts = [] } }: { build: Build }) {
  return useTranslation().tell({
    words: [createMessage("mokaLive.ui.summary", { experience }), ...arts.map(formatArtName)],
    separator: " · ",
  });
}

export function BuildFields({ design, advancedDesign, onChange }: FormProps<Build> & { advancedDesign: Build }) {
  const t = useTranslation();
  const { furtherArts } = useOptions();
  const { experience, arts = [], background = { origin: "", occupation: "", aim: "" } } = design;
  const maxArtCount = computeMaxArts(advancedDesign.experience);
  const balance = (
    <strong className={arts.length > maxArtCount ? "balance exceeded" : "balance"}>
      {t("mokaLive.ui.artsTaken", { count: arts.length, allowed: maxArtCount })}
    </strong>
  );
  return (
    <>
      <Stepper
        label={t("mokaLive.experience")}
        note={t("mokaLive.ui.experience.note", { awarded: advancedDesign.experience - experience })}
        value={experience}
        onChange={(value) => onChange({ ...design, experience: value })}
      />
      <Section title={t("mokaLive.arts")} aside={balance}>
        {arts.map((art, index) => (
          <div key={index} className="list-option">
            <Row title={t.tell(formatArtName(art))} note={t.tell(describeArt(art, furtherArts))} />
            <Button
              variant="quiet"
              icon={X}
              label={t("app.removeNamed", { name: formatArtName(art) })}
              onPress={() => onChange({ ...design, arts: arts.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <Button
          icon={Plus}
          onPress={() =>
            void openDialog(<ArtsDialog onPick={(art) => onChange({ ...design, arts: [...arts, art] })} />)
          }
        >
          {t("mokaLive.ui.addArt")}
        </Button>
        <p className="text-muted">{t("mokaLive.ui.derived", deriveStats(design))}</p>
      </Section>
      {typeof background === "string" ? (
        <TextArea
          label={t("cast.background")}
          value={background}
          onChange={(value) => onChange({ ...design, background: value })}
        />
      ) : (
        (["origin", "occupation", "aim"] as const).map((field) => (
          <TextArea
            key={field}
            label={t(`mokaLive.ui.${field}`)}
            maxLength={1000}
            value={background[field]}
            onChange={(value) => onChange({ ...design, background: { ...background, [field]: value } })}
          />
        ))
      )}
    </>
  );
}

function ArtsDialog({ onPick }: { onPick(art: string): void }) {
  const t = useTranslation();
  const closeDialog = useCloseDialog();
  const { furtherArts } = useOptions();
  const translateTerm = (term: string) => TERMS.translate(term, t.language);
  const choices = [
    ...ART_IDS.flatMap((art) =>
      art === "health"
        ? REGIONS.map((region) => `${translateTerm(ARTS[art])} (${translateTerm(region)})`)
        : translateTerm(ARTS[art]),
    ),
    ...furtherArts.map(({ name }) => name),
  ];
  function selectArt(artText: string) {
    const { art, subject } = parseArt(artText);
    closeDialog();
    if (needsSubject(art) && !subject) void openDialog(<SubjectDialog art={artText} onPick={onPick} />);
    else onPick(artText);
  }
  return (
    <Dialog title={t("mokaLive.ui.addArt")}>
      <div className="stack gap-small">
        {choices.map((art) => (
          <RowButton
            key={art}
            title={art}
            note={t.tell(describeArt(art, furtherArts))}
            onPress={() => selectArt(art)}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** Asks for the tool of Use, or the weapon of Combat. */
function SubjectDialog({ art, onPick }: { art: string; onPick(art: string): void }) {
  const t = useTranslation();
  const submitDialog = useSubmitDialog();
  const [inputValue, setInputValue] = useDraft(`art-subject/${art}`, "");
  const isTool = parseArt(art).art === "use";
  const example = TERMS.translate(isTool ? "lockpicks" : "swords", t.language);
  function addArt() {
    onPick(`${art} (${inputValue.trim() || example})`);
    return submitDialog(() => true);
  }
  return (
    <Dialog title={art}>
      <Form className="stack" onSubmit={addArt}>
        <TextField
          label={t("mokaLive.ui.subject", { isTool })}
          placeholder={example}
          maxLength={40}
          value={inputValue}
          onChange={setInputValue}
        />
        <button type="submit" className="button primary">
          {t("mokaLive.ui.addArt")}
        </button>
      </Form>
    </Dialog>
  );
}
