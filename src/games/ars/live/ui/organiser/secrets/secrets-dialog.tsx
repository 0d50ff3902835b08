import { Flag, Plus } from "lucide-react";
import { useState } from "react";
import { formatExcerpt } from "../../../../../../engine/validation/issues.ts";
import { Button, RowButton } from "../../../../../../web/components/button.tsx";
import { Dialog, openDialog } from "../../../../../../web/components/dialog/dialog.tsx";
import { EmptyState, Section } from "../../../../../../web/components/layout.tsx";
import { sortByName } from "../../../../../../web/features/documents/sort-by-name.ts";
import { useTranslation } from "../../../../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../../rules/namesakes.ts";
import type { CharacterView } from "../../../rules/view.ts";
import { searchCharacters } from "../../characters/search.ts";
import { useLiveEvent } from "../../event-hooks.ts";
import { PagedList, SearchBox } from "../../list-controls.tsx";
import { useViewFragments } from "../../view-hooks.ts";
import { CharacterSecretsDialog } from "./character-secrets-dialog.tsx";
import { FactionDialog } from "./faction-dialog.tsx";
import { useSecrets } from "./use-secrets.ts";

const PAGE_SIZE = 40;

/** Lists the factions, and each character's faction and secret goal. */
export function SecretsDialog() {
  const t = useTranslation();
  const [factions, getSecrets] = [useViewFragments("faction"), useSecrets()];
  const [query, setQuery] = useState("");
  const cast = [...useLiveEvent().characters.values()].filter(({ isPending }) => !isPending);
  const membersByFaction = Map.groupBy(cast, ({ id }) => getSecrets(id).faction?.id);
  const results = searchCharacters(cast, query);
  function renderCharacter(character: CharacterView) {
    const { id, player } = character;
    const { faction, goal } = getSecrets(id);
    return (
      <RowButton
        key={id}
        title={[getDisplayName(character), player].filter(Boolean).join(" · ")}
        note={[faction?.name, goal && formatExcerpt(goal)].filter(Boolean).join(" · ") || t("desk.secrets.none")}
        onPress={() => void openDialog(<CharacterSecretsDialog characterId={id} />)}
      />
    );
  }
  return (
    <Dialog title={t("desk.task.secrets")} wide>
      <p className="text-muted">{t("desk.secrets.text")}</p>
      <Section title={t("desk.factions")}>
        <div className="desk-list">
          {sortByName(factions).map(({ id, name }) => (
            <RowButton
              key={id}
              before={<Flag aria-hidden />}
              title={name}
              note={t("desk.faction.members", { count: membersByFaction.get(id)?.length ?? 0 })}
              onPress={() => void openDialog(<FactionDialog id={id} />)}
            />
          ))}
        </div>
        <Button icon={Plus} onPress={() => void openDialog(<FactionDialog />)}>
          {t("desk.faction.add")}
        </Button>
      </Section>
      <Section title={t("live.characters")}>
        <SearchBox label={t("desk.find")} value={query} onChange={setQuery} />
        {results.length === 0 && <EmptyState text={t(cast.length > 0 ? "desk.nobody" : "desk.secrets.empty")} />}
        <PagedList rows={results} pageSize={PAGE_SIZE}>
          {(visibleRows) => <div className="desk-list">{visibleRows.map(renderCharacter)}</div>}
        </PagedList>
      </Section>
    </Dialog>
  );
}
