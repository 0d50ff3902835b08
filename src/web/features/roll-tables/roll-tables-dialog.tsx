import { Dice5, Dices } from "lucide-react";
import { useState } from "react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { RollTable } from "../../../engine/documents/documents.ts";
import { getTotalWeight } from "../../../engine/roll-tables/rows.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { SegmentedControl } from "../../components/forms/fields.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "../documents/searchable-list.tsx";
import { sortByName } from "../documents/sort-by-name.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useViewFragment, useViewFragments } from "../table/session-context.ts";
import { describeRollTable } from "./description.ts";
import { RollResultCard } from "./roll-result.tsx";

/** The pad for real dice has a key for each face. */
const MAX_REAL_DIE_SIDES = 100;

/** The `isPublic` of `rollTable`, by choice of audience. */
const AUDIENCES = { table: undefined, magister: false, everyone: true } as const;

type AudienceChoice = keyof typeof AUDIENCES;

/** Lists every roll table, each with its latest result. */
export function RollTablesDialog() {
  const t = useTranslation();
  const tables = sortByName(useViewFragments("rollTable"));
  const [audience, setAudience] = useState<AudienceChoice>("table");
  const options = (Object.keys(AUDIENCES) as AudienceChoice[]).map((value) => ({
    value,
    label: t(`rollTable.audience.${value}`),
  }));
  return (
    <Dialog title={t("rollTable.all")}>
      <SegmentedControl label={t("rollTable.audience")} value={audience} options={options} onChange={setAudience} />
      <SearchableList label={t("rollTable.search")} items={tables} pageSize={30} className="stack">
        {(table) => <TableRow key={table.id} table={table} isPublic={AUDIENCES[audience]} />}
      </SearchableList>
    </Dialog>
  );
}

function TableRow({ table, isPublic }: { table: RollTable; isPublic: boolean | undefined }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const result = useViewFragment(`rollResult/${table.id}`);
  const rollTable = (realDice: boolean) => send({ type: "rollTable", table: table.id, isPublic }, { realDice });
  return (
    <div className="stack gap-small">
      <div className="row">
        <RowButton
          before={<Dices aria-hidden />}
          title={table.name}
          note={t.tell(describeRollTable(table))}
          onPress={() => rollTable(false)}
        />
        {getTotalWeight(table.rows) <= MAX_REAL_DIE_SIDES && (
          <Button icon={Dice5} label={t("rollTable.rollReal", { name: table.name })} onPress={() => rollTable(true)} />
        )}
      </div>
      {result && <RollResultCard table={table} result={result} />}
    </div>
  );
}
