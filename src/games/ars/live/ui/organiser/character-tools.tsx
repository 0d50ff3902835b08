import { BadgeCheck, Flag, Gift, KeyRound, Pencil, Printer, SlidersHorizontal, Trash2 } from "lucide-react";
import { Button } from "../../../../../web/components/button.tsx";
import { ConfirmDialog, openDialog } from "../../../../../web/components/dialog/dialog.tsx";
import { Section } from "../../../../../web/components/layout.tsx";
import { SheetSections } from "../../../../../web/components/sheet-sections.tsx";
import { useSendCommand } from "../../../../../web/features/table/commands/command-hooks.tsx";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { CharacterView } from "../../rules/view.ts";
import { useDeskAdapter } from "../adapter.ts";
import { ItemDialog } from "../characters/item-dialog.tsx";
import { useRecordDeed } from "../deeds/use-record-deed.tsx";
import { useLiveEvent } from "../event-hooks.ts";
import { AddressDialog } from "../print/address-dialog.tsx";
import { ReviseDialog } from "./revise-dialog.tsx";
import { useNotes, useSignUpDetails } from "./roster-rows.ts";
import { CharacterSecretsDialog } from "./secrets/character-secrets-dialog.tsx";
import { useSecrets } from "./secrets/use-secrets.ts";

export function CharacterTools({ character }: { character: CharacterView }) {
  const t = useTranslation();
  const [sendCommand, recordDeed, getNotes] = [useSendCommand(), useRecordDeed(), useNotes()];
  const { AdjustDialog } = useDeskAdapter();
  const { id: who, build, approved } = character;
  const hasPlayed = useLiveEvent().listRecent(who).length > 0;
  const { faction, goal } = useSecrets()(who);
  const privateRows = [
    ...getNotes(who),
    ...useSignUpDetails()(who),
    [t("desk.faction"), faction?.name ?? ""],
    [t("desk.goal"), goal ?? ""],
  ].filter((row): row is [string, string] => row[1] !== "");
  const revokeConfirmation = (
    <ConfirmDialog
      title={t("desk.newCode")}
      text={t("desk.newCode.text", { name: build.name })}
      action={t("desk.newCode.confirm")}
      onConfirm={() => sendCommand({ type: "changeCode", who })}
    />
  );
  const removeConfirmation = (
    <ConfirmDialog
      title={t("app.removeNamed", { name: build.name })}
      text={t("desk.remove.text", { name: build.name, hasPlayed })}
      action={t("desk.remove.confirm")}
      onConfirm={() => sendCommand({ type: "remove", who })}
    />
  );
  return (
    <Section title={t("desk.forMagister")}>
      <SheetSections sections={[{ heading: t("desk.notes"), rows: privateRows }]} />
      <div className="desk-actions">
        <Button
          icon={BadgeCheck}
          pressed={approved}
          onPress={() => sendCommand({ type: "approve", who: [who], approved: !approved })}
        >
          {t(approved ? "desk.approved" : "desk.approve")}
        </Button>
        <Button icon={Pencil} onPress={() => void openDialog(<ReviseDialog characterId={who} />)}>
          {t("desk.edit")}
        </Button>
        <Button icon={Flag} onPress={() => void openDialog(<CharacterSecretsDialog characterId={who} />)}>
          {t("desk.secrets.edit")}
        </Button>
        <Button icon={SlidersHorizontal} onPress={() => void openDialog(<AdjustDialog characterId={who} />)}>
          {t("desk.adjust")}
        </Button>
        <Button
          icon={Gift}
          onPress={() =>
            void openDialog(
              <ItemDialog draftId={`give/${who}`} onDone={(item) => recordDeed({ type: "giveItem", who, item })} />,
            )
          }
        >
          {t("desk.give")}
        </Button>
        <Button icon={Printer} onPress={() => void openDialog(<AddressDialog ids={[who]} />)}>
          {t("desk.printPack")}
        </Button>
        <Button icon={KeyRound} onPress={() => void openDialog(revokeConfirmation)}>
          {t("desk.newCode")}
        </Button>
        <Button variant="danger" icon={Trash2} onPress={() => void openDialog(removeConfirmation)}>
          {t("cast.remove")}
        </Button>
      </div>
    </Section>
  );
}
