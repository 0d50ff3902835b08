import { FileText } from "lucide-react";
import { useEffect, useMemo } from "react";
import { z } from "zod";
import { type Encounter, hasSearchTactic } from "../../../../engine/fights.ts";
import type { WorldCast } from "../../../../engine/packs/cast.ts";
import { createIntegerSchema } from "../../../../engine/validation/schemas.ts";
import { findManifest, GAME_IDS } from "../../../../games/index.ts";
import type { Translator } from "../../../../i18n/translator.ts";
import { getEncounterSchemas, type SimulatableGame } from "../../../../simulation/encounter-schemas.ts";
import { DEFAULT_SEARCH_RUNS, getDefaultRuns, SIM_DEFAULTS, SIM_LIMITS } from "../../../../simulation/limits.ts";
import { loadSimulatableGame } from "../../../../simulation/scenario.ts";
import { Button } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { SegmentedControl, Select, Stepper, Toggle } from "../../../components/forms/fields.tsx";
import { Disclosure } from "../../../components/layout.tsx";
import { loadCatalogues, loadGameCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { keyByGameId } from "../../../platform/key-by-game-id.ts";
import { ExportActions } from "../export-actions.tsx";
import { PRIVATE_HASH } from "../private-state.ts";
import { getSeriesLetter } from "../series-marker.tsx";
import { useUrlState } from "../use-url-state.ts";
import { FileDialog } from "./file-dialog.tsx";
import type { LabAdapter } from "./lab-adapter.ts";
import { Results } from "./results.tsx";
import { SideEditor } from "./side-editor.tsx";
import { useSimulation } from "./use-simulation.ts";
import { TableWorldHeader, WorldField } from "./world-field.tsx";
import { fetchShippedWorld, getDefaultPackId, readPrivateWorld, useShippedWorld, writePrivateWorld } from "./worlds.ts";

interface FightsState {
  encounter: Encounter;
  /** The second set of options, if two are compared. */
  other?: object | undefined;
  /** The shipped pack whose characters are offered. Defaults to the game's default pack. */
  pack?: string | undefined;
  /** Set if the characters come from a table or a pack file instead. */
  isPrivate?: true | undefined;
  runs: number;
  seed: number;
}

const ADAPTERS = keyByGameId(
  import.meta.glob<LabAdapter>("../../../../games/*/ui/lab-adapter.{ts,tsx}", {
    import: "labAdapter",
    eager: true,
  }),
);
const PRESET_GAME_IDS = GAME_IDS.filter((id) => ADAPTERS.has(id)) as typeof GAME_IDS;
const getAdapter = (id: string) => ADAPTERS.get(id) as LabAdapter;
const EXAMPLE_HERO_COUNT = 2;
const EXAMPLE_FOE_COUNT = 4;
const RUN_COUNT_OPTIONS = [1000, 10_000, 100_000, 1_000_000];
const SEARCH_RUN_COUNT_OPTIONS = [10, DEFAULT_SEARCH_RUNS, 200, 1000];

const loadGameMessages = (id: string) => loadGameCatalogues({ id, catalogues: [] });

/** The tab parses links and option defaults with the games' own schemas, so it loads them first. */
export async function loadFightsTab() {
  const cataloguesLoaded = Promise.all([
    loadCatalogues("files", "listing", ...PRESET_GAME_IDS.flatMap((id) => findManifest(id)?.catalogues ?? [])),
    loadGameMessages(PRESET_GAME_IDS[0]),
  ]);
  const [games, firstWorld] = await Promise.all([
    Promise.all(PRESET_GAME_IDS.map(loadSimulatableGame)),
    fetchShippedWorld(getDefaultPackId(PRESET_GAME_IDS[0])),
  ]);
  const worldFields = { pack: z.string().optional(), isPrivate: z.literal(true).optional() };
  await cataloguesLoaded;
  const runFields = { runs: createIntegerSchema(1, SIM_LIMITS.runs), seed: createIntegerSchema(0, SIM_LIMITS.seed) };
  const schema = z.union(
    games.map((game) =>
      z.object({
        encounter: getEncounterSchemas(game).encounter,
        other: game.options.optional(),
        ...worldFields,
        ...runFields,
      }),
    ),
  );
  return () => <FightsTab games={games} schema={schema} firstWorld={firstWorld} />;
}

/** Lists the characters of `world`, or an ordinary one if it has none or has not loaded. */
function listTemplates(game: string, world: WorldCast | undefined, t: Translator, areHeroesFirst = false) {
  const { heroes = [], npcs = [] } = world ?? {};
  const members = areHeroesFirst ? [...heroes, ...npcs] : [...npcs, ...heroes];
  return members.length > 0 ? members : [{ ...getAdapter(game).averageMember, name: t("cast.stranger") }];
}

/** Sets the first heroes of `world` against its first NPCs, under its house rules. */
function createExampleEncounter(game: string, world: WorldCast | undefined, t: Translator): Encounter {
  const [heroSide, foeSide] = getAdapter(game).sides;
  const pickMembers = (count: number, members: WorldCast["heroes"] = []) =>
    members.length > 0 ? members.slice(0, count) : listTemplates(game, world, t).slice(0, 1);
  return {
    game,
    ...(world && Object.keys(world.options).length > 0 && { options: world.options }),
    sides: [
      { name: t("lab.heroes"), ...heroSide, members: pickMembers(EXAMPLE_HERO_COUNT, world?.heroes) },
      { name: t("lab.foes"), ...foeSide, members: pickMembers(EXAMPLE_FOE_COUNT, world?.npcs) },
    ],
  };
}

interface FightsTabProps {
  games: SimulatableGame[];
  schema: z.ZodType<FightsState>;
  /** The default pack of the first game, unless it failed to load. */
  firstWorld: WorldCast | undefined;
}

function FightsTab({ games, schema, firstWorld }: FightsTabProps) {
  const t = useTranslation();
  const [state, setState] = useUrlState(schema, (): FightsState => {
    const requestedWorld = location.hash === PRIVATE_HASH ? readPrivateWorld() : undefined;
    const gameId = requestedWorld?.game ?? PRESET_GAME_IDS[0];
    const example = createExampleEncounter(gameId, requestedWorld ?? firstWorld, t);
    return { encounter: example, isPrivate: requestedWorld && true, ...SIM_DEFAULTS };
  });
  const { encounter, other, runs, seed } = state;
  const privateWorld = state.isPrivate && readPrivateWorld();
  const packId = privateWorld ? undefined : (state.pack ?? getDefaultPackId(encounter.game));
  const shippedWorld = useShippedWorld(packId);
  const world = [privateWorld, shippedWorld].find((candidate) => candidate?.game === encounter.game);
  const getGame = (gameId: string) => games.find(({ id }) => id === gameId) as SimulatableGame;
  const game = getGame(encounter.game);
  const isSearchEncounter = ({ game: gameId, sides }: Encounter) =>
    hasSearchTactic(
      getGame(gameId).fights,
      sides.flatMap(({ tactic, members }) => members.map((member) => member.tactic ?? tactic)),
    );
  const isSearching = isSearchEncounter(encounter);
  /** Resets the run count when the encounter gains or loses a tactic that searches. */
  function replaceState(next: FightsState): void {
    const isNextSearching = isSearchEncounter(next.encounter);
    setState(isNextSearching === isSearching ? next : { ...next, runs: getDefaultRuns(isNextSearching) });
  }
  const updateState = (changes: Partial<FightsState>) => replaceState({ ...state, ...changes });
  useEffect(() => void loadGameMessages(game.id), [game]);
  const preset = getAdapter(encounter.game);
  const options = game.options.parse(encounter.options ?? {});
  const replaceEncounter = (next: Encounter) =>
    updateState({
      encounter: next,
      ...(next.game !== encounter.game && { other: undefined, pack: undefined, isPrivate: undefined }),
    });
  async function showWorld(next: WorldCast, source: Pick<FightsState, "pack" | "isPrivate">) {
    await loadGameMessages(next.game);
    replaceState({ encounter: createExampleEncounter(next.game, next, t), runs, seed, ...source });
  }
  async function selectPack(pack: string) {
    const next = await fetchShippedWorld(pack);
    if (next) await showWorld(next, { pack });
  }
  function showFileWorld(next: WorldCast) {
    writePrivateWorld(next);
    return showWorld(next, { isPrivate: true });
  }
  const panelProps = { state, preset, isCompared: other !== undefined };
  return (
    <>
      <div className="lab-inputs stack">
        {privateWorld?.tablePath ? (
          <TableWorldHeader name={privateWorld.name} tablePath={privateWorld.tablePath} />
        ) : (
          <>
            <SegmentedControl
              label={t("lab.game")}
              isLabelHidden
              value={encounter.game}
              options={PRESET_GAME_IDS.map((value) => ({ value, label: t(getAdapter(value).label) }))}
              onChange={(id) => selectPack(getDefaultPackId(id))}
            />
            <WorldField
              game={encounter.game}
              packId={packId}
              privateWorld={privateWorld}
              onSelectPack={selectPack}
              onOpenFile={showFileWorld}
            />
          </>
        )}
        {encounter.sides.map((side, sideIndex) => (
          <SideEditor
            key={sideIndex}
            preset={preset}
            templates={listTemplates(encounter.game, world, t, sideIndex === 0)}
            tactics={game.fights.tactics}
            side={side}
            onChange={(next) =>
              updateState({ encounter: { ...encounter, sides: encounter.sides.with(sideIndex, next) } })
            }
          />
        ))}
      </div>
      <div className="lab-plot lab-trials">
        <SimulationPanel
          {...panelProps}
          index={0}
          options={options}
          onChange={(next) => updateState({ encounter: { ...encounter, options: next } })}
        />
        {other && (
          <SimulationPanel
            {...panelProps}
            index={1}
            options={other}
            onChange={(next) => updateState({ other: next })}
          />
        )}
      </div>
      <div className="lab-details stack">
        <div className="card stack">
          <Toggle
            label={t("lab.twoSets")}
            value={other !== undefined}
            onChange={(isOn) => updateState({ other: isOn ? { ...options, ...preset.variation } : undefined })}
          />
          <Select
            label={t("lab.runs")}
            value={`${runs}`}
            options={[...new Set([...(isSearching ? SEARCH_RUN_COUNT_OPTIONS : RUN_COUNT_OPTIONS), runs])].map(
              (count) => ({
                value: `${count}`,
                label: count.toLocaleString(t.locale),
              }),
            )}
            onChange={(count) => updateState({ runs: Number(count) })}
          />
          <Stepper
            label={t("lab.seed")}
            note={t("lab.seed.note")}
            max={SIM_LIMITS.seed}
            value={seed}
            onChange={(next) => updateState({ seed: next })}
          />
        </div>
        <ExportActions state={state}>
          <Button
            icon={FileText}
            onPress={() => void openDialog(<FileDialog encounter={encounter} onChange={replaceEncounter} />)}
          >
            {t("lab.file")}
          </Button>
        </ExportActions>
      </div>
    </>
  );
}

interface SimulationPanelProps {
  state: FightsState;
  preset: LabAdapter;
  index: number;
  isCompared: boolean;
  options: object;
  onChange(options: object): void;
}

/** Simulates the encounter under one set of options. */
function SimulationPanel({
  state: { encounter, runs, seed },
  preset,
  index,
  isCompared,
  options,
  onChange,
}: SimulationPanelProps) {
  const t = useTranslation();
  const text = JSON.stringify({ encounter: { ...encounter, options } });
  const simulation = useSimulation(
    useMemo(() => JSON.parse(text), [text]),
    { runs, seed },
  );
  const title = isCompared ? t("lab.optionSet", { letter: getSeriesLetter(index) }) : t("lab.outcome");
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      <Results simulation={simulation} />
      <Disclosure title={t("lab.options")} open={isCompared}>
        <preset.Options
          options={options as never}
          onChange={(changes: object) => onChange({ ...options, ...changes })}
        />
      </Disclosure>
    </section>
  );
}
