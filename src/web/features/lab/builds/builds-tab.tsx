import "./builds.css";
import { proxy } from "comlink";
import { useEffect, useState } from "react";
import { z } from "zod";
import { writeCsv } from "../../../../formats/spreadsheet/csv.ts";
import { ATTITUDES, type Attitudes } from "../../../../games/ars/attitudes.ts";
import { resolveRuleset } from "../../../../games/ars/tabletop/rules/ruleset.ts";
import { CombatOptions } from "../../../../games/ars/tabletop/ui/combat-options.tsx";
import { espressoRuleset } from "../../../../games/espresso/rules/ruleset.ts";
import { espressoOptionsSchema } from "../../../../games/espresso/rules/schemas.ts";
import { EditionField } from "../../../../games/espresso/ui/edition-field.tsx";
import { type BuildRules, type Duel, listEspressoBuilds, reverseDuel } from "../../../../simulation/builds.ts";
import { Select, Toggle } from "../../../components/forms/fields.tsx";
import { Disclosure, Meter, Section } from "../../../components/layout.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { saveFile } from "../../../platform/save-file.ts";
import { ExportActions } from "../export-actions.tsx";
import { useLabWorker } from "../use-lab-worker.ts";
import { usePercent } from "../use-percent.ts";
import { useUrlState } from "../use-url-state.ts";
import { HeatMap } from "./heat-map.tsx";

const BUILDS = listEspressoBuilds();

const buildIndexSchema = z
  .int()
  .min(0)
  .max(BUILDS.length - 1);
const linkStateSchema = z.object({
  rules: z.object({ options: espressoOptionsSchema, mayShoot: z.boolean() }),
  pair: z.tuple([buildIndexSchema, buildIndexSchema]),
});

const formatBuild = (build: Attitudes | undefined) => ATTITUDES.map((attitude) => build?.[attitude]).join("/");
const findBuildIndex = (name: string) => BUILDS.findIndex((build) => formatBuild(build) === name);

function useDuels(rules: BuildRules) {
  const labWorker = useLabWorker();
  const [rows, setRows] = useState<Duel[][]>([]);
  useEffect(() => {
    let isCurrent = true;
    setRows([]);
    void labWorker?.solveDuels(
      rules,
      proxy((row) => isCurrent && setRows((previousRows) => [...previousRows, row])),
    );
    return () => {
      isCurrent = false;
    };
  }, [labWorker, rules]);
  const findDuel = (buildIndex: number, opponentIndex: number) => {
    const reverseResult = rows[opponentIndex]?.[buildIndex];
    return rows[buildIndex]?.[opponentIndex] ?? (reverseResult && reverseDuel(reverseResult));
  };
  return { findDuel, isDone: rows.length === BUILDS.length };
}

export function BuildsTab() {
  const t = useTranslation();
  const formatPercent = usePercent(1);
  const [state, setState] = useUrlState(linkStateSchema, () =>
    linkStateSchema.parse({
      rules: { options: {}, mayShoot: false },
      pair: [findBuildIndex("5/3/2"), findBuildIndex("6/2/2")],
    }),
  );
  const { rules, pair } = state;
  const { findDuel, isDone } = useDuels(rules);
  const updateOptions = (changes: Partial<typeof rules.options>) =>
    setState({ pair, rules: { ...rules, options: { ...rules.options, ...changes } } });
  const duel = findDuel(...pair);
  const ranking = BUILDS.map((build, buildIndex) => ({
    name: formatBuild(build),
    wins:
      BUILDS.reduce((sum, _, opponentIndex) => sum + (findDuel(buildIndex, opponentIndex)?.win ?? 0), 0) /
      BUILDS.length,
  })).sort((a, b) => b.wins - a.wins);

  function downloadCsv() {
    const headings = (["build", "against", "win", "lose", "stalemate"] as const).map((column) =>
      t(`lab.builds.${column}`),
    );
    // Spelled out, since a spreadsheet would parse 5/3/2 as a date.
    const formatBuildCell = (build: Attitudes) => t("ars.ui.spread", { ...build });
    const rows = BUILDS.flatMap((build, buildIndex) =>
      BUILDS.map((opponent, opponentIndex) => {
        const { win = "", lose = "", stalemate = "" } = findDuel(buildIndex, opponentIndex) ?? {};
        return [formatBuildCell(build), formatBuildCell(opponent), win, lose, stalemate];
      }),
    );
    saveFile(`${t("lab.tab.builds")}.csv`, new Blob([writeCsv([headings, ...rows])], { type: "text/csv" }));
  }
  const renderPicker = (side: 0 | 1) => (
    <Select
      label={t(side === 0 ? "lab.builds.build" : "lab.builds.against")}
      value={`${pair[side]}`}
      options={BUILDS.map((build, value) => ({ value: `${value}`, label: formatBuild(build) }))}
      onChange={(value) => setState({ rules, pair: pair.with(side, Number(value)) as typeof pair })}
    />
  );
  return (
    <>
      <section className="lab-plot card stack" aria-label={t("lab.builds.map")} aria-busy={!isDone}>
        <HeatMap
          builds={BUILDS}
          findDuel={findDuel}
          pair={pair}
          onPick={(selectedPair) => setState({ rules, pair: selectedPair })}
        />
      </section>
      <div className="lab-inputs stack">
        <section className="card stack" aria-label={t("lab.builds.duel")}>
          <div className="auto-grid">
            {renderPicker(0)}
            {renderPicker(1)}
          </div>
          <dl className="lab-stats" aria-live="polite">
            {(["win", "lose", "stalemate"] as const).map((outcome) => (
              <div key={outcome}>
                <dt className="text-muted">{t(`lab.builds.${outcome}`)}</dt>
                <dd className="stat-value">{duel ? formatPercent(duel[outcome]) : "…"}</dd>
              </div>
            ))}
          </dl>
          <p className="text-muted">{t("lab.builds.text", { count: BUILDS.length })}</p>
        </section>
        <div className="card stack">
          <EditionField value={rules.options.edition} onChange={(edition) => updateOptions({ edition })} />
          {resolveRuleset(espressoRuleset, rules.options).hasImprovisedMagic && (
            <p className="text-muted">{t("lab.builds.mages")}</p>
          )}
          <Toggle
            label={t("lab.builds.mayShoot")}
            note={t("lab.builds.mayShoot.note")}
            value={rules.mayShoot}
            onChange={(mayShoot) => setState({ pair, rules: { ...rules, mayShoot } })}
          />
          <Disclosure title={t("lab.options")}>
            <CombatOptions ruleset={espressoRuleset} options={rules.options} onChange={updateOptions} />
          </Disclosure>
        </div>
        <ExportActions state={state} onDownload={isDone ? downloadCsv : undefined} />
      </div>
      {isDone && (
        <div className="lab-details">
          <Section title={t("lab.builds.ranking")}>
            <ol className="lab-ranking card">
              {ranking.map(({ name, wins }) => (
                <li key={name}>
                  <strong>{name}</strong>
                  <Meter share={wins} kind="mana" />
                  {formatPercent(wins)}
                </li>
              ))}
            </ol>
          </Section>
        </div>
      )}
    </>
  );
}
