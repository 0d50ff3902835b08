import { AddButtons, AddHeroDialog, AddNpcsDialog } from "../../../../web/features/cast/add-dialogs.tsx";
import { Avatar } from "../../../../web/features/cast/avatar.tsx";
import { CastList, CastRow } from "../../../../web/features/cast/cast-list.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { TokenView } from "../../rules/view.ts";
import { useCharacterTemplate } from "../character-form.tsx";
import { listMarkLabels } from "../sheet.tsx";
import { useOpenPanels, useTokens, useViewFragment } from "../view-hooks.ts";
import { CharacterDialog } from "./character-dialog.tsx";

interface SelectionProps {
  /** The id of the character that the dock's buttons act for. */
  selectedId: string | undefined;
  onSelect(id: string): void;
}

export function CastPanel(selection: SelectionProps) {
  const t = useTranslation();
  const addNpcsDialog = <AddNpcsDialog template={useCharacterTemplate(true)} />;
  const addHeroDialog = <AddHeroDialog template={useCharacterTemplate()} />;
  return (
    <div className="stack">
      <AddButtons npcs={addNpcsDialog} hero={addHeroDialog} />
      <CastList
        title={t("arc.ui.inScene")}
        tokens={useTokens()}
        renderRow={(token) => <CastMemberRow key={token.id} token={token} {...selection} />}
      />
    </div>
  );
}

function CastMemberRow({ token, selectedId, onSelect }: SelectionProps & { token: TokenView }) {
  const t = useTranslation();
  const { id } = token;
  const importance = useViewFragment(`sheet/${id}`)?.importance;
  return (
    <CastRow
      token={token}
      before={<Avatar token={token} />}
      badge={useOpenPanels().some(({ who }) => who.id === id) && t("arc.ui.acting")}
      summary={[...listMarkLabels(token), ...(importance ? [importance] : [])].join(" · ")}
      isSelected={selectedId === id}
      onSelect={() => onSelect(id)}
      sheet={<CharacterDialog characterId={id} />}
    />
  );
}
