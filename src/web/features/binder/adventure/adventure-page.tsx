import "./adventure.css";
import "./graph.css";
import { Play, Plus } from "lucide-react";
import { analyzeAdventure, hasFightWithoutFoes, type SceneAnalysis } from "../../../../engine/adventure/graph.ts";
import type { PreparedScene } from "../../../../engine/documents/documents.ts";
import type { Game } from "../../../../engine/game.ts";
import { validateTriggers } from "../../../../engine/packs/validate.ts";
import { Button, RowButton } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { EmptyState, Section } from "../../../components/layout.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { PagedList } from "../../documents/paged-list.tsx";
import { PlaytestButton } from "../../playtest/playtest-button.tsx";
import { useTableOptions, useViewFragments } from "../../table/session-context.ts";
import { type BinderAdapter, getSceneCast } from "../binder-adapter.ts";
import { SceneEditor } from "../scene-editor.tsx";
import { useOwnScenes, useSentenceContext } from "./editor-scope.ts";
import { openPlayDialog } from "./entry-points.tsx";
import { computeGraphLayout, type GraphNode } from "./graph-layout.ts";
import { EndingNode, listProblemKinds, PROBLEM_ICONS, type ProblemKind, SceneNode } from "./graph-nodes.tsx";
import { SceneGraph } from "./scene-graph.tsx";

const PROBLEM_PAGE_SIZE = 10;

interface SceneReport {
  scene: PreparedScene;
  analysis: SceneAnalysis;
  problems: ProblemKind[];
}

export function AdventurePage({ adapter, game }: { adapter: BinderAdapter; game: Game }) {
  const t = useTranslation();
  const context = useSentenceContext({ adapter, game });
  const options = useTableOptions();
  const scenes = useOwnScenes();
  const analyses = analyzeAdventure(scenes, {
    handouts: useViewFragments("handout").map(({ id }) => id),
    counters: useViewFragments("counter").map(({ id }) => id),
  });
  const openEditor = (scene?: PreparedScene) => void openDialog(<SceneEditor adapter={adapter} prepared={scene} />);
  const [firstScene] = scenes;
  if (!firstScene || !scenes.some(({ adventure }) => adventure))
    return (
      <EmptyState text={t("authoring.empty")}>
        <Button variant="primary" icon={Plus} onPress={() => openEditor(firstScene)}>
          {firstScene ? t("authoring.empty.begin", { name: firstScene.name }) : t("binder.scene.new")}
        </Button>
      </EmptyState>
    );

  const layout = computeGraphLayout(analyses);
  const endingCount = layout.nodes.size - scenes.length;
  const reports = new Map(
    scenes.map((scene) => {
      const analysis = analyses.get(scene.id) as SceneAnalysis;
      const sceneProblems = {
        trigger: validateTriggers({ game, options }, scene.scene, scene.adventure).length > 0,
        noFoes: hasFightWithoutFoes(getSceneCast(adapter, scene.scene), scene.adventure),
      };
      return [scene.id, { scene, analysis, problems: listProblemKinds(analysis, endingCount > 0, sceneProblems) }];
    }),
  );
  const problemReports = [...reports.values()].filter(({ problems }) => problems.length > 0);

  function renderNode(node: GraphNode) {
    const report = reports.get(node.key);
    return report ? (
      <SceneNode key={node.key} node={node} context={context} {...report} onOpen={() => openEditor(report.scene)} />
    ) : (
      <EndingNode key={node.key} node={node} context={context} />
    );
  }
  function renderProblems({ scene, analysis, problems }: SceneReport) {
    const Icon = PROBLEM_ICONS[problems[0] as ProblemKind];
    const missingLists = new Set(analysis.brokenReferences.map(({ list }) => list));
    const missing = { list: [...missingLists].map((list) => t("authoring.missing", { list })) };
    return (
      <RowButton
        key={scene.id}
        before={<Icon className="adventure-problem" aria-hidden />}
        title={scene.name}
        note={problems.map((kind) => t(`authoring.problem.${kind}`, { missing })).join(" ")}
        onPress={() => openEditor(scene)}
      />
    );
  }
  return (
    <>
      <div className="adventure-actions">
        <Button variant="primary" icon={Play} onPress={() => openPlayDialog(firstScene.id)}>
          {t("authoring.play.start")}
        </Button>
        <PlaytestButton />
      </div>
      <p className="text-muted">
        {t("authoring.summary", { scenes: scenes.length, endings: endingCount, problems: problemReports.length })}
      </p>
      <SceneGraph layout={layout} scenes={scenes}>
        {[...layout.nodes.values()].map(renderNode)}
      </SceneGraph>
      {problemReports.length > 0 && (
        <Section title={t("authoring.problems")}>
          <PagedList items={problemReports} pageSize={PROBLEM_PAGE_SIZE}>
            {renderProblems}
          </PagedList>
        </Section>
      )}
    </>
  );
}
