import { Ban, EyeOff, Flag, type LucideIcon, MapPinOff, Play, Repeat, Skull, Unlink, ZapOff } from "lucide-react";
import type { SceneAnalysis, SceneExit } from "../../../../engine/adventure/graph.ts";
import type { PreparedScene } from "../../../../engine/documents/documents.ts";
import { type GraphNode, getRowCenter, HEADER_HEIGHT, NODE_WIDTH } from "./graph-layout.ts";
import { describeCause, type SentenceContext, truncateText } from "./sentences.ts";

export const PROBLEM_ICONS = {
  broken: Unlink,
  trigger: ZapOff,
  noFoes: EyeOff,
  deadEnd: Ban,
  unreachable: MapPinOff,
  endless: Repeat,
};

export type ProblemKind = keyof typeof PROBLEM_ICONS;

/** A scene that cannot lead to an ending is reported only if `hasEndings`, since otherwise every scene would be. */
export function listProblemKinds(
  analysis: SceneAnalysis,
  hasEndings: boolean,
  sceneProblems: Record<"trigger" | "noFoes", boolean>,
): ProblemKind[] {
  const { brokenReferences, isDeadEnd, depth, canEnd } = analysis;
  const problems = {
    broken: brokenReferences.length > 0,
    ...sceneProblems,
    deadEnd: isDeadEnd,
    unreachable: depth === undefined,
    endless: hasEndings && !canEnd && !isDeadEnd,
  };
  return (Object.keys(problems) as ProblemKind[]).filter((kind) => problems[kind]);
}

const OUTCOME_MARKS = { effects: "", success: "✓ ", failure: "✗ " };
const ICON_SIZE = 16;
const PADDING = 10;
const MAX_TITLE_LENGTH = 21;
const MAX_LABEL_LENGTH = 29;

function NodeHeader({ icon: Icon, title, note }: { icon?: LucideIcon | undefined; title: string; note?: string }) {
  const x = PADDING + (Icon ? ICON_SIZE + 6 : 0);
  return (
    <>
      {Icon && <Icon x={PADDING} y={(HEADER_HEIGHT - ICON_SIZE) / 2} size={ICON_SIZE} aria-hidden />}
      <text className="graph-title" x={x} y={note ? 15 : HEADER_HEIGHT / 2}>
        {truncateText(title, MAX_TITLE_LENGTH + (Icon ? 0 : 2))}
      </text>
      {note && (
        <text className="graph-note" x={x} y={32}>
          {truncateText(note, MAX_LABEL_LENGTH - 4)}
        </text>
      )}
    </>
  );
}

export function EndingNode({ node, context: { t } }: { node: GraphNode; context: SentenceContext }) {
  const { name = "", outcome = "good" } = node.ending ?? {};
  return (
    <g className={`graph-node graph-ending ${outcome}`} transform={`translate(${node.x} ${node.y})`}>
      <title>{name}</title>
      <rect width={NODE_WIDTH} height={node.height} rx={HEADER_HEIGHT / 2} />
      <NodeHeader icon={outcome === "good" ? Flag : Skull} title={name} note={t(`authoring.outcome.${outcome}`)} />
    </g>
  );
}

interface SceneNodeProps {
  node: GraphNode;
  context: SentenceContext;
  scene: PreparedScene;
  analysis: SceneAnalysis;
  problems: ProblemKind[];
  onOpen(): void;
}

export function SceneNode({ node, context, scene, analysis, problems, onOpen }: SceneNodeProps) {
  const { t } = context;
  const isFirst = analysis.depth === 0;
  const notes = [...(isFirst ? (["start"] as const) : []), ...problems].map((kind) => t(`authoring.mark.${kind}`));
  function renderExit({ listName, index, outcome, goTo }: SceneExit, rowIndex: number) {
    const trigger = listName === "triggers" ? scene.adventure?.triggers?.[index] : undefined;
    const text = trigger ? describeCause(context, trigger) : scene.adventure?.choices?.[index]?.text;
    const isBroken = goTo !== undefined && context.findName("scenes", goTo) === undefined;
    const y = getRowCenter(rowIndex);
    return (
      <g key={rowIndex} className={isBroken ? "graph-broken" : undefined}>
        <text className={`graph-label ${listName}`} x={PADDING} y={y}>
          {truncateText(OUTCOME_MARKS[outcome] + text, MAX_LABEL_LENGTH)}
        </text>
        {isBroken && <Unlink x={NODE_WIDTH + 3} y={y - ICON_SIZE / 2} size={ICON_SIZE} aria-hidden />}
      </g>
    );
  }
  const classes = ["graph-node", problems.length > 0 && "has-problem", analysis.depth === undefined && "unreachable"];
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      className={classes.filter(Boolean).join(" ")}
      transform={`translate(${node.x} ${node.y})`}
      role="button"
      tabIndex={0}
      data-scene={scene.id}
      onClick={onOpen}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onOpen();
      }}
    >
      <rect width={NODE_WIDTH} height={node.height} rx={10}>
        <title>{scene.name}</title>
      </rect>
      {analysis.exits.length > 0 && <path d={`M${PADDING} ${HEADER_HEIGHT - 1}H${NODE_WIDTH - PADDING}`} />}
      <NodeHeader
        icon={problems[0] ? PROBLEM_ICONS[problems[0]] : isFirst ? Play : undefined}
        title={scene.name}
        note={notes.join(" · ")}
      />
      {analysis.exits.map(renderExit)}
    </g>
  );
}
