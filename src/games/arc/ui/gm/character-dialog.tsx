import { Crosshair, Pencil, Tag } from "lucide-react";
import { Button } from "../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { TextField, Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft, useEditDraft } from "../../../../web/drafts/use-draft.ts";
import { Background } from "../../../../web/features/cast/background.tsx";
import { MemberTools } from "../../../../web/features/cast/member-tools.tsx";
import { RuleLink } from "../../../../web/features/table/rules/rule-link.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { fitToOptions } from "../../rules/fit-to-options.ts";
import { CharacteristicsField, ImportanceField } from "../character-form.tsx";
import { filterNamedRows, ValueField } from "../row-editor.tsx";
import { Characteristics, Marks } from "../sheet.tsx";
import { createActorDialog, useArcOptions, useCommand, useFinalCommand } from "../view-hooks.ts";

/** A character's full sheet, with the GM's actions. */
export const CharacterDialog = createActorDialog(({ actor }) => {
  const t = useTranslation();
  const sendCommand = useCommand();
  const { id: who, token, sheet } = actor;
  return (
    <Dialog title={token.name} aside={sheet.importance && <span className="badge">{sheet.importance}</span>} wide>
      <div className="auto-grid">
        <Button icon={Tag} onPress={() => void openDialog(<MarkDialog characterId={who} kind="condition" />)}>
          {t("arc.ui.add.condition")}
        </Button>
        <Button icon={Crosshair} onPress={() => void openDialog(<MarkDialog characterId={who} kind="opening" />)}>
          {t("arc.ui.add.opening")}
        </Button>
      </div>
      <Marks token={token} onRemove={(type, name) => sendCommand({ type, who, name })} />
      <Characteristics actor={actor} />
      <div className="auto-grid">
        <Button icon={Pencil} onPress={() => void openDialog(<EditDialog characterId={who} />)}>
          {t("arc.ui.editSheet")}
        </Button>
        <MemberTools token={token} />
      </div>
      <Background characterId={who} />
    </Dialog>
  );
});

const EditDialog = createActorDialog(({ actor: { id: who, token, sheet } }) => {
  const t = useTranslation();
  const sendCommand = useFinalCommand();
  const { characteristics, importance } = sheet;
  const currentDesign = fitToOptions(
    { name: token.name, characteristics, importance: importance ?? undefined },
    useArcOptions(),
  );
  const [design, setDesign] = useEditDraft(`sheet/${who}`, currentDesign);
  const fields = { characteristics: filterNamedRows(design.characteristics), importance: design.importance ?? null };
  const footer = (
    <Button variant="primary" onPress={() => sendCommand({ type: "editSheet", who, ...fields })}>
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={t("arc.ui.editSheet")} footer={footer}>
      <ImportanceField design={design} onChange={setDesign} />
      <CharacteristicsField design={design} onChange={setDesign} />
    </Dialog>
  );
});

const MarkDialog = createActorDialog<{ kind: "condition" | "opening" }>(({ actor: { id: who }, kind }) => {
  const t = useTranslation();
  const sendCommand = useFinalCommand();
  const { aims, opening } = useArcOptions();
  const [name, setName] = useDraft(`${kind}/${who}/name`, "");
  const [final, setFinal] = useDraft(`${kind}/${who}/final`, false);
  const [value, setValue] = useDraft(`${kind}/${who}/value`, opening);
  const isOpening = kind === "opening";
  const footer = (
    <Button
      variant="primary"
      onPress={() =>
        sendCommand(isOpening ? { type: "addOpening", who, name, value } : { type: "addCondition", who, name, final })
      }
    >
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog
      title={t(`arc.ui.add.${kind}`)}
      aside={<RuleLink heading="Aims, conditions and openings" />}
      footer={footer}
    >
      {!isOpening && (
        <div className="row wrap">
          {aims.map((aim) => (
            <Button
              key={aim.name}
              onPress={() => sendCommand({ type: "addCondition", who, name: aim.condition, final: aim.final })}
            >
              {aim.condition}
            </Button>
          ))}
        </div>
      )}
      <TextField
        label={t(`arc.ui.name.${kind}`)}
        placeholder={t(`arc.ui.name.${kind}.example`)}
        value={name}
        onChange={setName}
      />
      {isOpening ? (
        <ValueField
          label={t("arc.ui.openingValue")}
          note={t("arc.ui.openingValue.note")}
          value={value}
          onChange={setValue}
        />
      ) : (
        <Toggle label={t("arc.ui.final")} value={final} onChange={setFinal} />
      )}
    </Dialog>
  );
});
