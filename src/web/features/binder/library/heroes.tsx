import { Goal } from "lucide-react";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import type { LibraryHero } from "../../../../engine/documents/documents.ts";
import { Button, RowButton } from "../../../components/button.tsx";
import { Dialog, openDialog } from "../../../components/dialog/dialog.tsx";
import { IssueList } from "../../../components/forms/error-messages.tsx";
import { Toggle } from "../../../components/forms/fields.tsx";
import { useEditDraft } from "../../../drafts/use-draft.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { listDesignIssues, type Named } from "../../cast/character-template.ts";
import { IconField } from "../../cast/icon-field.tsx";
import { PortraitField } from "../../cast/portrait-field.tsx";
import { MarkdownField } from "../../documents/markdown-field.tsx";
import { sortByName } from "../../documents/sort-by-name.ts";
import { useSendAndClose } from "../../table/commands/command-hooks.tsx";
import { useViewFragment, useViewFragments } from "../../table/session-context.ts";
import type { BinderAdapter } from "../binder-adapter.ts";
import { DocumentList } from "../document-list.tsx";
import { CharacterThumbnail } from "../thumbnail.tsx";

type HeroEntry = LibraryHero<Named>;

export function HeroList({ adapter }: { adapter: BinderAdapter }) {
  const { describeDesign } = adapter.useHeroTemplate(false);
  return (
    <DocumentList
      kind="hero"
      documents={sortByName(useViewFragments("libraryHero"))}
      renderRow={(entry) => (
        <RowButton
          before={<CharacterThumbnail entry={entry} isNpc={false} />}
          title={entry.name}
          note={describeDesign(entry.design)}
          after={<SecretAimMark heroId={entry.id} />}
          onPress={() => void openDialog(<HeroEditor adapter={adapter} entry={entry} />)}
        />
      )}
    />
  );
}

function SecretAimMark({ heroId }: { heroId: string }) {
  const t = useTranslation();
  return useViewFragment(`heroAim/${heroId}`) && <Goal role="img" aria-label={t("binder.hero.aim")} />;
}

export function HeroEditor({ adapter, ...props }: { adapter: BinderAdapter; entry?: HeroEntry }) {
  const t = useTranslation();
  const save = useSendAndClose<TableCommand>();
  const entry: HeroEntry | undefined = useViewFragment(`libraryHero/${props.entry?.id}`) ?? props.entry;
  const { blank } = adapter.useHeroTemplate(false);
  const [draft, setDraft] = useEditDraft(`libraryHero/${entry?.id ?? "new"}`, {
    character: useViewFragment(`libraryHeroDesign/${entry?.id}`) ?? entry?.design ?? blank,
    icon: entry?.icon,
    portrait: entry?.portrait,
    secretAim: useViewFragment(`heroAim/${entry?.id}`) ?? "",
    waive: entry?.waive === true,
  });
  const updateDraft = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const { character } = draft;
  const template = adapter.useHeroTemplate(draft.waive, character);
  const issues = listDesignIssues(template, character);
  const footer = (
    <>
      {character.name !== "" && <IssueList issues={issues} />}
      <Button
        variant="primary"
        disabledReason={issues[0]}
        onPress={() => save({ type: "fileHero", id: entry?.id, ...draft, character: { ...character } })}
      >
        {t("binder.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={entry?.name ?? t("binder.hero.new")} footer={footer} wide>
      {template.renderForm({ design: character, onChange: (design) => updateDraft({ character: design }) })}
      <MarkdownField
        label={t("binder.hero.aim")}
        placeholder={t("binder.hero.aim.note")}
        value={draft.secretAim}
        onChange={(secretAim) => updateDraft({ secretAim })}
      />
      <IconField value={draft.icon} onChange={(icon) => updateDraft({ icon })} />
      <PortraitField value={draft.portrait} onChange={(portrait) => updateDraft({ portrait })} />
      {adapter.canWaiveCreation && (
        <Toggle label={t("binder.hero.waive")} value={draft.waive} onChange={(waive) => updateDraft({ waive })} />
      )}
    </Dialog>
  );
}
