import { ChevronUp, HandCoins } from "lucide-react";
import { memo } from "react";
import { Button } from "../../../../../web/components/button.tsx";
import { Meter } from "../../../../../web/components/layout.tsx";
import { openAwardDialog } from "../../../../../web/features/campaign/lazy-dialogs.tsx";
import { AddButtons } from "../../../../../web/features/cast/add-dialogs.tsx";
import { CastList, CastRow } from "../../../../../web/features/cast/cast-list.tsx";
import { useTableSession } from "../../../../../web/features/table/session-context.ts";
import { useTranslation } from "../../../../../web/i18n/use-translation.ts";
import type { SheetView, TokenView } from "../../rules/view.ts";
import { formatFacts } from "../facts.ts";
import { selectCharacter, useCurrentActor } from "../interaction-state.ts";
import { Face, isHiddenByMagister } from "../token.tsx";
import { useBackstage, useCommand, useListedTokens, useScene, useViewFragment } from "../view-hooks.ts";
import { AddHero, AddNpcs } from "./add-dialogs.tsx";
import { Budgets } from "./budgets.tsx";
import { CharacterDialog } from "./character-dialog.tsx";

export function CastPanel() {
  const t = useTranslation();
  const tiedIds = new Set(useBackstage()?.tied);
  const { fight } = useScene();
  const tokens = useListedTokens();
  const { awards } = useTableSession().game;
  const selectedId = useCurrentActor()?.id;
  return (
    <div className="stack">
      <AddButtons npcs={<AddNpcs />} hero={<AddHero />} />
      <Budgets />
      <CastList
        title={t(fight ? "ars.ui.turnOrder" : "ars.ui.present")}
        tokens={tokens}
        unseen={{
          title: t("ars.ui.unseen"),
          getGroup: ({ unseen }) => unseen && (unseen === "fighting" ? "active" : "unseen"),
        }}
        renderRow={(token) => (
          <CastMemberRow
            key={token.id}
            token={token}
            isActive={token.id === fight?.turn}
            isSelected={token.id === selectedId}
            isTied={fight !== null && tiedIds.has(token.id)}
          />
        )}
      />
      {tokens.some(({ npc }) => !npc) && (
        <Button icon={HandCoins} onPress={openAwardDialog}>
          {t("ars.ui.award", { hasExperience: Boolean(awards?.experience !== undefined) })}
        </Button>
      )}
    </div>
  );
}

interface CastMemberRowProps {
  token: TokenView;
  isActive: boolean;
  isSelected: boolean;
  isTied: boolean;
}

/** Memoized: a move changes only one or two of up to hundreds of rows. */
const CastMemberRow = memo(function CastMemberRow({ token, isActive, isSelected, isTied }: CastMemberRowProps) {
  const t = useTranslation();
  const send = useCommand();
  const { id, name } = token;
  const { hitPoints, armour, derived } = useViewFragment(`sheet/${id}`) as SheetView;
  return (
    <CastRow
      token={{ ...token, hidden: isHiddenByMagister(token) }}
      before={<Face token={token} />}
      badge={isActive && t("ars.ui.up")}
      summary={formatFacts(
        t,
        t("ars.ui.health.short", { hitPoints, most: derived.hitPoints, armour }),
        token.unseen === "fighting" && t("ars.ui.outOfSight"),
      )}
      below={<Meter share={hitPoints / Math.max(1, derived.hitPoints)} />}
      isSelected={isSelected}
      onSelect={() => selectCharacter(id)}
      sheet={<CharacterDialog characterId={id} />}
    >
      {isTied && (
        <Button
          variant="quiet"
          icon={ChevronUp}
          label={t("ars.ui.moveUp", { name })}
          onPress={() => send({ type: "moveUp", who: id })}
        />
      )}
    </CastRow>
  );
});
