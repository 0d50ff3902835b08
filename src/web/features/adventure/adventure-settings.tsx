import { Lightbulb, RotateCcw, Trash2 } from "lucide-react";
import { Button } from "../../components/button.tsx";
import { ConfirmDialog, closeAllDialogs, openDialog } from "../../components/dialog/dialog.tsx";
import { Disclosure, Section } from "../../components/layout.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { DeleteDialog } from "../campaign/table-management.tsx";
import { useCanManage, useTableSession, useTableView, useViewFragment } from "../table/session-context.ts";
import { useTableCommand } from "./adventure-hooks.ts";
import { GoBackButton } from "./ending.tsx";
import { resetHints } from "./hints/seen-hints.ts";
import { DifficultyField } from "./start/difficulty-field.tsx";
import { HeroCards } from "./start/hero-cards.tsx";

/** The settings of a table with no Magister: every player's heroes and hints, and the owner's tools. */
export function AdventureSettings() {
  const t = useTranslation();
  const { game } = useTableSession();
  const hasStarted = useViewFragment("adventure") !== undefined;
  function showHints() {
    resetHints(game.id);
    closeAllDialogs();
  }
  return (
    <Section title={t("adventure.ui.title")}>
      {useCanManage() && <OwnerTools hasStarted={hasStarted} />}
      <Button icon={Lightbulb} onPress={showHints}>
        {t("adventure.ui.hint.reset")}
      </Button>
      {hasStarted && (
        <Disclosure title={t("adventure.ui.changeHeroes")}>
          <HeroCards hasStarted />
        </Disclosure>
      )}
    </Section>
  );
}

function OwnerTools({ hasStarted }: { hasStarted: boolean }) {
  const t = useTranslation();
  const send = useTableCommand();
  const { table, client, game } = useTableSession();
  const { name, difficulty = "normal" } = useTableView();
  const restartDialog = (
    <ConfirmDialog
      title={t("adventure.ui.restart")}
      text={t("adventure.ui.restart.text")}
      action={t("adventure.ui.restart")}
      onConfirm={async () => (await send({ type: "restartAdventure" })) && closeAllDialogs()}
    />
  );
  const deleteDialog = <DeleteDialog table={table} seatKey={client.key} name={name} isLive={false} canExport={false} />;
  return (
    <>
      <DifficultyField
        game={game}
        value={difficulty}
        onChange={(value) => send({ type: "configureAdventure", difficulty: value })}
      />
      <div className="auto-grid">
        {hasStarted && <GoBackButton />}
        {hasStarted && (
          <Button icon={RotateCcw} onPress={() => void openDialog(restartDialog)}>
            {t("adventure.ui.restart")}
          </Button>
        )}
      </div>
      <Button variant="danger" icon={Trash2} onPress={() => void openDialog(deleteDialog)}>
        {t("adventure.ui.delete")}
      </Button>
    </>
  );
}
