import "./roll-tables.css";
import { Dices, Eye, List } from "lucide-react";
import { useState } from "react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { RollTable } from "../../../engine/documents/documents.ts";
import { foldCase } from "../../../util/text.ts";
import { Button } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { resolveLinks } from "../documents/resolve-links.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { castView, useTableSession, useViewFragment, useViewFragments } from "../table/session-context.ts";
import { RollResultCard } from "./roll-result.tsx";
import { RollTablesDialog } from "./roll-tables-dialog.tsx";

/** A button for each table that is linked to the current scene, and one that lists all tables. */
export function SceneRollTables() {
  const t = useTranslation();
  const tables = useViewFragments("rollTable");
  const sceneId = useViewFragment("scenes")?.currentId;
  const linkedIds = useViewFragment(`prepared/${sceneId ?? ""}`)?.rollTables;
  if (tables.length === 0) return null;
  return (
    <div className="roll-buttons">
      {resolveLinks(tables, linkedIds).map((table) => (
        <RollButton key={table.id} table={table} />
      ))}
      <Button variant="quiet" icon={List} onPress={() => void openDialog(<RollTablesDialog />)}>
        {t("rollTable.all")}
      </Button>
    </div>
  );
}

/** Renders `[[reference]]` in the notes. */
export const renderTableReference = (reference: string) => <TableReference reference={reference} />;

/** A button if `reference` is a table's id or its name, as stored or translated, and otherwise the text as typed. */
function TableReference({ reference }: { reference: string }) {
  const tables = useViewFragments("rollTable");
  const foldedName = foldCase(reference.trim());
  const aliasedIds = useViewFragments("rollTableAlias").flatMap(({ id, alias }) =>
    foldCase(alias) === foldedName ? id : [],
  );
  const namesakes = tables.filter(({ id, name }) => foldCase(name) === foldedName || aliasedIds.includes(id));
  const table =
    tables.find(({ id }) => id === reference) ?? namesakes.find(({ isDefault }) => !isDefault) ?? namesakes[0];
  return table ? <RollButton table={table} /> : `[[${reference}]]`;
}

/** Rolls `table`, and displays the result until the same table is rolled elsewhere. */
function RollButton({ table }: { table: RollTable }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { client } = useTableSession();
  const result = useViewFragment(`rollResult/${table.id}`);
  const [displayedId, setDisplayedId] = useState<string>();
  async function rollTable() {
    const isAccepted = await send({ type: "rollTable", table: table.id });
    if (isAccepted) setDisplayedId(castView(client.state.get().fragments)[`rollResult/${table.id}`]?.id);
  }
  return (
    <>
      <Button
        icon={Dices}
        className="roll-button"
        label={t("rollTable.roll", { name: table.name, isPublic: table.isPublic ?? false })}
        onPress={rollTable}
      >
        {table.name}
        {table.isPublic && <Eye aria-hidden />}
      </Button>
      {result && result.id === displayedId && (
        <RollResultCard table={table} result={result} onDismiss={() => setDisplayedId(undefined)} />
      )}
    </>
  );
}
