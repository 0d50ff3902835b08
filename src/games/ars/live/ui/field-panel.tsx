import { UserPlus } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { Button } from "../../../../web/components/button.tsx";
import { openDialog } from "../../../../web/components/dialog/dialog.tsx";
import { SegmentedControl } from "../../../../web/components/forms/fields.tsx";
import { useDraft } from "../../../../web/drafts/use-draft.ts";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import { useObservable } from "../../../../web/platform/use-observable.ts";
import { isOnTheField } from "../rules/state.ts";
import type { CharacterView } from "../rules/view.ts";
import { CharacterSearch } from "./characters/character-search.tsx";
import { openRecord } from "./characters/record-dialog.tsx";
import { WalkInDialog } from "./characters/walk-in-dialog.tsx";
import { useLiveEvent } from "./event-hooks.ts";
import { CheckInNotice, lastCheckIn } from "./gate/last-check-in.tsx";
import { useOrganiser } from "./organiser-tools.ts";

const FILTERS = {
  all: () => true,
  expected: ({ condition }: CharacterView) => condition.presence === "expected",
  present: ({ condition }: CharacterView) => isOnTheField(condition),
};

type FilterName = keyof typeof FILTERS;

export function FieldPanel() {
  const t = useTranslation();
  const { characters, clock } = useLiveEvent();
  // Each period of play has its own filter, so Time in turns the gate's list back into everyone.
  const [filter, setFilter] = useDraft<FilterName>(`field/filter/${clock.periods.length}`, "all");
  const organiser = useOrganiser();
  const checkIn = useObservable(lastCheckIn);
  const panelRef = useRef<HTMLDivElement>(null);
  const cast = [...characters.values()];
  const countCharacters = (name: FilterName) => cast.filter(FILTERS[name]).length;
  const expectedCount = countCharacters("expected");

  const prepareNextCheckIn = useEffectEvent(() => {
    // During play, a late arrival leaves a referee's list as it was.
    if (expectedCount === 0) setFilter("all");
    else if (clock.periods.length === 0) setFilter("expected");
    panelRef.current?.closest(".panel")?.scrollTo(0, 0);
    if (expectedCount > 0) panelRef.current?.querySelector("input")?.focus();
  });
  useEffect(() => void (checkIn && prepareNextCheckIn()), [checkIn]);
  useEffect(() => () => lastCheckIn.set(null), []);

  function selectCharacter(id: string) {
    if (characters.get(id)?.condition.presence !== "expected") lastCheckIn.set(null);
    openRecord(id);
  }
  const options = (Object.keys(FILTERS) as FilterName[]).map((value) => ({
    value,
    label: t(`desk.filter.${value}`, { count: countCharacters(value) }),
  }));
  return (
    <div className="stack" ref={panelRef}>
      <CharacterSearch
        isPreferred={FILTERS[filter]}
        hidesOthers
        emptyText={t(cast.length === 0 ? "desk.empty.all" : `desk.empty.${filter}`)}
        noMatchText={organiser ? undefined : `${t("desk.nobody")} ${t("desk.askForSignUp")}`}
        renderMore={(query, emptyState, clearQuery) =>
          organiser && (query || filter !== "present") ? (
            <organiser.GateSignUps query={query} fallback={emptyState} onPick={clearQuery} />
          ) : (
            emptyState
          )
        }
        onPick={selectCharacter}
      >
        {checkIn && <CheckInNotice characterId={checkIn.characterId} expectedCount={expectedCount} />}
        <div className="row desk-filters">
          <SegmentedControl
            label={t("desk.filter")}
            isLabelHidden
            value={filter}
            options={options}
            onChange={setFilter}
          />
          <Button icon={UserPlus} label={t("desk.walkIn")} onPress={() => void openDialog(<WalkInDialog />)}>
            <span className="wide-only">{t("desk.walkIn")}</span>
          </Button>
        </div>
      </CharacterSearch>
    </div>
  );
}
