import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { Toggle } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { AddButtons, AddHeroDialog, AddNpcsDialog } from "../../../../web/features/cast/add-dialogs.tsx";
import { CastList, CastRow } from "../../../../web/features/cast/cast-list.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { Side } from "../../rules/state.ts";
import type { SheetView, TokenView } from "../../rules/view.ts";
import { ApproachScores, DeterminationCount } from "../approaches.tsx";
import { HERO_TEMPLATE } from "../builder/character-templates.tsx";
import { Portrait } from "../portrait.tsx";
import { selectActor, useCurrentActor, useTokens, useViewFragment } from "../view-hooks.ts";
import { CharacterDialog } from "./character-dialog.tsx";
import { NPC_TEMPLATE } from "./npc-template.ts";
import { SideField } from "./side-field.tsx";

export function CastPanel() {
  const t = useTranslation();
  return (
    <div className="stack">
      <AddButtons npcs={<TrinityAddNpcsDialog />} hero={<TrinityAddHeroDialog />} />
      <CastList
        title={t("trinity.ui.present")}
        tokens={useTokens()}
        renderRow={(token) => <CastMemberRow key={token.id} token={token} />}
      />
    </div>
  );
}

function TrinityAddNpcsDialog() {
  const [side, setSide] = useDraft<Side>("add-npcs/side", "foes");
  return (
    <AddNpcsDialog template={NPC_TEMPLATE} extraFields={{ side }}>
      <SideField value={side} onChange={setSide} />
    </AddNpcsDialog>
  );
}

function TrinityAddHeroDialog() {
  const t = useTranslation();
  const [waive, setWaive] = useDraft("add-hero/waive", false);
  const template = waive ? { ...HERO_TEMPLATE, validateDesign: NPC_TEMPLATE.validateDesign } : HERO_TEMPLATE;
  return (
    <AddHeroDialog template={template} extraFields={{ waive }}>
      <Toggle label={t("trinity.ui.noTrouble")} value={waive} onChange={setWaive} />
    </AddHeroDialog>
  );
}

function CastMemberRow({ token }: { token: TokenView }) {
  const t = useTranslation();
  const { id, task, out, consequences } = token;
  const { scores, determination } = useViewFragment(`sheet/${id}`) as SheetView;
  const sheetDialog = <CharacterDialog characterId={id} />;
  return (
    <CastRow
      token={token}
      before={<Portrait token={token} />}
      badge={task ? t("trinity.ui.awaited") : out && t("trinity.ui.out")}
      summary={t("trinity.ui.facts", { count: consequences.length })}
      below={
        <ApproachScores scores={scores}>{!token.isPool && <DeterminationCount count={determination} />}</ApproachScores>
      }
      isSelected={useCurrentActor()?.id === id}
      onSelect={() => (task ? selectActor(id) : void openDialog(sheetDialog))}
      sheet={sheetDialog}
    />
  );
}
