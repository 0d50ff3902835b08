import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { WORLD_ID } from "../../../../engine/documents/documents.ts";
import { LANGUAGE_CODES, LANGUAGES, type Language } from "../../../../i18n/languages.ts";
import { Button } from "../../../components/button.tsx";
import { Dialog } from "../../../components/dialog/dialog.tsx";
import { SegmentedControl, TextField } from "../../../components/forms/fields.tsx";
import { useEditDraft } from "../../../drafts/use-draft.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { IconField } from "../../cast/icon-field.tsx";
import { MarkdownField } from "../../documents/markdown-field.tsx";
import { useSendAndClose } from "../../table/commands/command-hooks.tsx";
import { useTableView, useViewFragment } from "../../table/session-context.ts";
import { type BinderAdapter, hasShop } from "../binder-adapter.ts";
import { validateName } from "../use-document-draft.tsx";

/** A currency that has one name, or the same name twice, is stored as a string. */
function buildCurrency(singular: string, plural: string) {
  const [one, other] = [singular.trim(), plural.trim()];
  return one && other && one !== other ? { one, other } : one || other || undefined;
}

/** Edits the table's own world. If it has none, the form starts blank, and saving it drops the default pack. */
export function WorldEditor({ adapter }: { adapter: BinderAdapter }) {
  const t = useTranslation();
  const save = useSendAndClose<TableCommand>();
  const offeredWorld = useViewFragment(`world/${WORLD_ID}`);
  const world = offeredWorld?.isDefault ? undefined : offeredWorld;
  const { name: tableName } = useTableView();
  const currency = world?.currency ?? "";
  const [draft, setDraft] = useEditDraft("binder/world", {
    name: world?.name ?? tableName,
    description: world?.description ?? "",
    icon: world?.icon,
    language: (world ? (world.language ?? "en") : t.language) as Language,
    ...(typeof currency === "string" ? { one: currency, other: currency } : currency),
  });
  const updateDraft = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const { one, other, description, ...fields } = draft;
  const command = { ...fields, description: description || undefined, currency: buildCurrency(one, other) };
  const footer = (
    <>
      {offeredWorld?.isDefault && (
        <p className="text-muted">{t("binder.world.replaces", { name: offeredWorld.name })}</p>
      )}
      <Button
        variant="primary"
        disabledReason={validateName(draft.name)}
        onPress={() => save({ type: "describeWorld", ...command })}
      >
        {t("binder.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(world ? "binder.world.edit" : "binder.world.blank")} footer={footer} wide>
      <TextField label={t("app.name")} value={draft.name} onChange={(name) => updateDraft({ name })} />
      <MarkdownField
        label={t("binder.world.description")}
        value={description}
        onChange={(text) => updateDraft({ description: text })}
      />
      <IconField group="places" value={draft.icon} onChange={(icon) => updateDraft({ icon })} />
      {hasShop(adapter) && (
        <div className="auto-grid">
          {(["one", "other"] as const).map((form) => (
            <TextField
              key={form}
              label={t(`binder.world.currency.${form}`)}
              placeholder={t(`binder.world.currency.${form}.example`)}
              value={draft[form]}
              onChange={(text) => updateDraft({ [form]: text })}
            />
          ))}
        </div>
      )}
      <SegmentedControl
        label={t("binder.world.language")}
        value={draft.language}
        options={LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value].name }))}
        onChange={(language) => updateDraft({ language })}
      />
    </Dialog>
  );
}
