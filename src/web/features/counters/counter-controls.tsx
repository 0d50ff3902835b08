import "./counters.css";
import { Eye, EyeOff, Minus, Plus } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import { getCounterRange } from "../../../engine/counters/values.ts";
import type { Counter } from "../../../engine/documents/documents.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button } from "../../components/button.tsx";
import { openDialog } from "../../components/dialog/dialog.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SearchableList } from "../documents/searchable-list.tsx";
import { sortByName } from "../documents/sort-by-name.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { castView, useClientState, useViewFragment, useViewFragments } from "../table/session-context.ts";
import { CounterDialog } from "./counter-dialog.tsx";
import { CounterGauge, formatCounterValue } from "./counter-gauge.tsx";

/** The Magister's counters, each with buttons that change it by 1. */
export function CounterControls() {
  const t = useTranslation();
  const view = useClientState(({ fragments }) => castView(fragments));
  // A table that plays its own story has no use for the default pack's counters, unless it has changed one.
  const isDefaultScene = view[`prepared/${view.scenes?.currentId}`]?.isDefault;
  const isRelevant = ({ id, isDefault, isPublic, start = 0 }: Counter) =>
    !isDefault || isDefaultScene || isPublic || view[`counterValue/${id}`] !== start;
  const counters = sortByName(useViewFragments("counter").filter(isRelevant));
  if (counters.length === 0) return null;
  return (
    <SearchableList label={t("counter.search")} items={counters} pageSize={8} className="counter-controls">
      {(counter) => <CounterRow key={counter.id} counter={counter} />}
    </SearchableList>
  );
}

function CounterRow({ counter }: { counter: Counter }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { id, name, isPublic = false } = counter;
  const value = useViewFragment(`counterValue/${id}`) ?? 0;
  const range = getCounterRange(counter);
  const valueText = formatCounterValue(counter, value);
  const VisibilityIcon = isPublic ? Eye : EyeOff;
  const renderStepButton = (amount: 1 | -1) => (
    <Button
      variant="quiet"
      icon={amount > 0 ? Plus : Minus}
      label={t(amount > 0 ? "counter.increment" : "counter.decrement", { name })}
      disabledReason={
        value === (amount > 0 ? range.max : range.min)
          ? createMessage("counter.outOfRange", { name, ...range })
          : undefined
      }
      repeatable
      // Not awaited, or a second press would be ignored while the first is in transit.
      onPress={() => void send({ type: "changeCounter", counter: id, amount })}
    />
  );
  return (
    <div className="counter-row" data-public={isPublic}>
      <button
        type="button"
        aria-label={t("counter.open", { name, value: valueText, isPublic })}
        onClick={() => void openDialog(<CounterDialog id={id} />)}
      >
        <span className="counter-name row">
          <VisibilityIcon aria-hidden />
          <span className="truncate">{name}</span>
        </span>
        <b className="counter-value">{valueText}</b>
        <CounterGauge counter={counter} value={value} />
      </button>
      {renderStepButton(-1)}
      {renderStepButton(1)}
    </div>
  );
}
