import "./cast.css";
import { FileUser, UserPlus } from "lucide-react";
import { useState } from "react";
import { isSameJson } from "../../../client/drafts/merge-draft.ts";
import { isUnclaimed } from "../../../engine/characters/member.ts";
import type { CastCommand } from "../../../engine/characters/schemas.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { IssueList } from "../../components/forms/error-messages.tsx";
import { Section } from "../../components/layout.tsx";
import { DraftGroup } from "../../drafts/draft-group.ts";
import { DraftNotice } from "../../drafts/draft-notice.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { openCharactersDialog } from "../campaign/lazy-dialogs.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { type Panel, showPanel, TableShell } from "../table/layout/shell.tsx";
import { useTableView, useViewFragments } from "../table/session-context.ts";
import { Avatar } from "./avatar.tsx";
import type { CharacterTemplate, Named } from "./character-template.ts";
import { HeroPicker, useHeroDraft } from "./hero-picker.tsx";

interface BuilderProps<Design extends Named> {
  template: CharacterTemplate<Design>;
  /** Shown beside "Make your character", such as the point budget. */
  detail?: string;
  /** The game's main panel. It is available during creation, and selected afterwards. */
  scene: Panel;
}

/** The screen of a player who has no character. It sends the game's `createCharacter`. */
export function BuilderScreen<Design extends Named>({ template, detail, scene }: BuilderProps<Design>) {
  const t = useTranslation();
  const send = useSendCommand();
  const [draftGroup] = useState(() => new DraftGroup());
  const draft = useHeroDraft(template, "character", draftGroup);
  const { design, issues } = draft;

  async function createCharacter() {
    if (await send({ type: "createCharacter", ...draft.submit() }, { draftKeys: draftGroup.listKeys() }))
      showPanel(scene.id);
  }
  const picker = <HeroPicker draft={draft} />;
  const builder = (
    <div className="builder stack">
      <DraftNotice group={draftGroup} />
      <UnclaimedHeroes />
      {draft.pickerProps.entries.length > 0 ? <Section title={t("cast.readyMade")}>{picker}</Section> : picker}
      {template.renderForm(draft.formProps)}
      <Button icon={FileUser} onPress={openCharactersDialog}>
        {t("cast.fromFile")}
      </Button>
    </div>
  );
  const dock = (
    <>
      {/* Validation issues are hidden until the form is edited. */}
      {!isSameJson(design, template.blank) && <IssueList issues={issues} />}
      <Button variant="primary" disabledReason={issues[0]} onPress={createCharacter}>
        <span className="truncate">
          {design.name.trim() ? t("cast.playAs", { name: design.name }) : t("cast.play")}
        </span>
      </Button>
    </>
  );
  return (
    <TableShell
      status={{ phase: t("cast.makeCharacter"), detail }}
      panels={[{ id: "builder", label: t("cast.character"), icon: UserPlus, column: "main", content: builder }, scene]}
      dock={dock}
      isTickerHidden
    />
  );
}

function UnclaimedHeroes() {
  const t = useTranslation();
  const send = useSendCommand<CastCommand>();
  const { players } = useTableView();
  const unclaimedTokens = useViewFragments("token").filter((token) => isUnclaimed(token, players));
  if (unclaimedTokens.length === 0) return null;
  return (
    <Section title={t("cast.freeHeroes")}>
      {unclaimedTokens.map((token) => (
        <RowButton
          key={token.id}
          before={<Avatar token={token} />}
          title={t("cast.playAs", { name: token.name })}
          onPress={() => send({ type: "claimCharacter", who: token.id })}
        />
      ))}
    </Section>
  );
}
