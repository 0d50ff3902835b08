import { FlaskConical } from "lucide-react";
import { tryLoadModule } from "../../../components/lazy-component.tsx";
import "../lab.css";
import { useMemo, useState } from "react";
import type { CastViewSchema, MemberView } from "../../../../engine/characters/member.ts";
import { hasSearchTactic } from "../../../../engine/fights.ts";
import type { MessageKey } from "../../../../i18n/keys.ts";
import type { Param } from "../../../../i18n/message.ts";
import { DEFAULT_SEARCH_RUNS, SIM_DEFAULTS } from "../../../../simulation/limits.ts";
import { Button } from "../../../components/button.tsx";
import { Dialog } from "../../../components/dialog/dialog.tsx";
import { Toggle } from "../../../components/forms/fields.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { castView, listFragments, useTableSession } from "../../table/session-context.ts";
import { isLabFailure } from "../use-lab-worker.ts";
import { Results } from "./results.tsx";
import { TacticField } from "./tactic-field.tsx";
import { useSimulation } from "./use-simulation.ts";

export interface TestFightProps {
  tactics: readonly string[];
  /** The slow ones among `tactics`. */
  searchTactics?: readonly string[];
  /** Returns a side's name and initial tactic. */
  getSideDefaults(key: string): { name: Param; tactic: string };
  /** The game's note on how the scene is simulated. */
  note: MessageKey;
  /** Whether a hidden character would join the fight once revealed. */
  includesHidden: boolean;
}

/** `unseen` is set on a hidden character that only the fog conceals. */
type Token = MemberView & { side: string; unseen?: string };

/** One that the party has only lost sight of takes part in any case. */
const isUnknownToParty = ({ hidden, unseen = "undiscovered" }: Token) => hidden && unseen === "undiscovered";

const RUNS = { quick: { ...SIM_DEFAULTS, seconds: 0.6 }, thorough: { ...SIM_DEFAULTS, runs: 100_000 } };
const SEARCH_RUNS = { quick: { ...SIM_DEFAULTS, runs: 10 }, thorough: { ...SIM_DEFAULTS, runs: DEFAULT_SEARCH_RUNS } };

export function TestFight({ tactics, searchTactics, getSideDefaults, note, includesHidden }: TestFightProps) {
  const t = useTranslation();
  const { client, game } = useTableSession();
  // Captured once, since otherwise every chat message would restart the simulation.
  const [fragments] = useState(() => client.state.get().fragments);
  const activeTokens = useMemo(
    () => listFragments(castView<CastViewSchema<Token>>(fragments), "token").filter(({ fallen }) => !fallen),
    [fragments],
  );
  const hiddenIds = useMemo(
    () => activeTokens.filter((token) => includesHidden && isUnknownToParty(token)).map(({ id }) => id),
    [activeTokens, includesHidden],
  );
  // Under fog, the rest of the dungeon is left out once the party has met someone to fight.
  const [withHidden, setWithHidden] = useState(() => {
    const knownSides = new Set(activeTokens.filter((token) => !isUnknownToParty(token)).map(({ side }) => side));
    return knownSides.size < 2 || !activeTokens.some(({ unseen }) => unseen === "undiscovered");
  });
  const [sides, setSides] = useState(() => {
    const keys = activeTokens.toSorted((a, b) => Number(a.npc) - Number(b.npc)).map(({ side }) => side);
    return [...new Set(keys)].map((key) => ({ key, ...getSideDefaults(key), name: t.tell(getSideDefaults(key).name) }));
  });
  const [isThorough, setThorough] = useState(false);
  const fight = useMemo(
    () => ({ scene: { game: game.id, fragments, revealed: withHidden ? hiddenIds : [], sides } }),
    [game, fragments, withHidden, hiddenIds, sides],
  );
  const sideTactics = sides.map(({ tactic }) => tactic);
  const { quick, thorough } = hasSearchTactic({ searchTactics }, sideTactics) ? SEARCH_RUNS : RUNS;
  const simulation = useSimulation(fight, isThorough ? thorough : quick);
  return (
    <Dialog title={t("table.testFight")}>
      <Results simulation={simulation} />
      {!isThorough && !isLabFailure(simulation.result) && (
        <Button onPress={() => setThorough(true)}>{t("lab.more", { runs: thorough.runs })}</Button>
      )}
      {hiddenIds.length > 0 && (
        <Toggle label={t("lab.withHidden", { count: hiddenIds.length })} value={withHidden} onChange={setWithHidden} />
      )}
      {sides.map((side, index) => (
        <TacticField
          key={side.key}
          side={side.name}
          tactics={tactics}
          value={side.tactic}
          onChange={(tactic) => setSides(sides.with(index, { ...side, tactic }))}
        />
      ))}
      <p className="text-muted">{t(note)}</p>
      <Button
        icon={FlaskConical}
        onPress={() => tryLoadModule(async () => (await import("./table-world.ts")).openLabOnTable(fragments))}
      >
        {t("lab.world.open")}
      </Button>
    </Dialog>
  );
}
