import { Armchair, Clapperboard, Users } from "lucide-react";
import { EmptyState, Section } from "../../../../web/components/layout.tsx";
import { AddButtons, AddHeroDialog, AddNpcsDialog } from "../../../../web/features/cast/add-dialogs.tsx";
import { CastList, CastRow } from "../../../../web/features/cast/cast-list.tsx";
import { IllustratedSetting, useSetting } from "../../../../web/features/cast/setting.tsx";
import { FirstInvitation } from "../../../../web/features/cast/setting-tools.tsx";
import { showPanel, TableShell } from "../../../../web/features/table/layout/shell.tsx";
import { useTranslation } from "../../../../web/i18n/use-translation.ts";
import type { TokenView } from "../../rules/view.ts";
import { heroTemplate } from "../builder.tsx";
import { useFateAnswer } from "../fate-answer.tsx";
import { Hand } from "../hand.tsx";
import { Portrait } from "../health.tsx";
import { RoundTable } from "../round-table.tsx";
import { Ending } from "../scene.tsx";
import { useStatus } from "../status.ts";
import { useCurrentActor, useScene, useSelectCharacter, useTokens, useViewFragment } from "../view-hooks.ts";
import { CharacterDialog } from "./character-dialog.tsx";
import { MagisterDock } from "./dock.tsx";
import { ExtraPicker } from "./extra-picker.tsx";
import { extraTemplate } from "./extra-template.ts";
import { ObjectList } from "./objects.tsx";
import { ScenePanel } from "./scene-tools.tsx";

/** With more heroes, the cast panel lists the objects and the extras first, since they would be out of sight. */
const MAX_LEADING_HEROES = 9;

export function MagisterScreen() {
  const t = useTranslation();
  const hasQuestion = useScene().question !== null;
  const canVeto = useViewFragment("lastPhrase") !== undefined;
  const hasAnswer = useFateAnswer() !== undefined;
  const tokens = useTokens();
  const isCrowded = tokens.filter(({ npc }) => !npc).length > MAX_LEADING_HEROES;
  const objectList = <ObjectList title={t("cappuccino.lying")} objects={useViewFragment("objects")} />;
  const cast = (
    <div className="stack">
      <AddButtons npcs={<AddNpcsDialog template={extraTemplate} />} hero={<AddHeroDialog template={heroTemplate} />} />
      {isCrowded && objectList}
      <CastList
        title={t("cappuccino.ui.inScene")}
        tokens={isCrowded ? tokens.toSorted((left, right) => Number(right.npc) - Number(left.npc)) : tokens}
        renderRow={(token) => <CastMemberRow key={token.id} token={token} />}
      />
      {!isCrowded && objectList}
    </div>
  );
  return (
    <TableShell
      status={useStatus()}
      panels={[
        { id: "table", label: t("cappuccino.ui.table"), icon: Armchair, column: "main", content: <MainPanel /> },
        { id: "cast", label: t("cast.title"), icon: Users, column: "side", content: cast },
        { id: "scene", label: t("scene.title"), icon: Clapperboard, column: "side", content: <ScenePanel /> },
      ]}
      dock={<MagisterDock />}
      isTickerHidden={hasQuestion || (canVeto && !hasAnswer)}
    />
  );
}

function MainPanel() {
  const t = useTranslation();
  const actor = useCurrentActor();
  const selectCharacter = useSelectCharacter();
  const { name } = useSetting();
  const { ending } = useScene();
  const { seating } = useViewFragment("order");
  return (
    <div className="stack cap-overview">
      <Ending />
      <FirstInvitation />
      <div className="cap-columns">
        {seating.length > 0 && <RoundTable selectedId={actor?.id} onPick={selectCharacter} isCompact />}
        <div className="stack gap-small">
          <IllustratedSetting isSecondary={!name} />
        </div>
      </div>
      {!ending && <ExtraPicker />}
      {actor && !ending && (
        <Section title={t("cappuccino.ui.cardsOf", { who: actor.name })}>
          {actor.cards.length > 0 ? (
            <Hand actor={actor} />
          ) : (
            <EmptyState text={t("cappuccino.ui.card.none", { who: actor.name })} />
          )}
        </Section>
      )}
    </div>
  );
}

function CastMemberRow({ token }: { token: TokenView }) {
  const t = useTranslation();
  const selectCharacter = useSelectCharacter();
  const { up: activeId, ending } = useScene();
  const { id, health } = token;
  return (
    <CastRow
      token={token}
      before={<Portrait token={token} />}
      badge={activeId === id && !ending && t("cappuccino.ui.up")}
      summary={t("cappuccino.health.state", { health })}
      isSelected={useCurrentActor()?.id === id}
      onSelect={() => {
        selectCharacter(id);
        showPanel("table");
      }}
      sheet={<CharacterDialog characterId={id} />}
    />
  );
}
