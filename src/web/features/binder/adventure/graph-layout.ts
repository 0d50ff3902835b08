import { measureDistances, type SceneAnalysis, type SceneExit } from "../../../../engine/adventure/graph.ts";

// Layers run from left to right. Each exit is a labelled row of its scene's node, where its edge starts, so that labels
// never overlap. Lengths are in SVG user units.

export const NODE_WIDTH = 184;
export const HEADER_HEIGHT = 44;
const ROW_HEIGHT = 22;
const LAYER_GAP = 56;
const NODE_GAP = 18;
const MARGIN = 16;

export interface GraphNode {
  /** A scene's id, or a key that is derived from an ending. */
  key: string;
  ending?: SceneExit["ending"];
  x: number;
  y: number;
  height: number;
}

export interface GraphEdge {
  sourceKey: string;
  targetKey: string;
  /** SVG path data. */
  path: string;
  isForward: boolean;
}

export type GraphLayout = ReturnType<typeof computeGraphLayout>;

/** No scene's id has a colon. */
const getTargetKey = ({ goTo, ending }: SceneExit) => goTo ?? `${ending?.outcome}:${ending?.name}`;

/** A scene's layer is its distance from the first. Unreachable scenes are measured from the first of each group. */
function assignLayers(analysis: ReadonlyMap<string, SceneAnalysis>) {
  const layers = new Map<string, number>();
  const listUnassigned = (id: string) =>
    (analysis.get(id)?.exits ?? []).flatMap(({ goTo = "" }) => (analysis.has(goTo) && !layers.has(goTo) ? goTo : []));
  for (const rootId of analysis.keys())
    if (!layers.has(rootId)) for (const entry of measureDistances([rootId], listUnassigned)) layers.set(...entry);

  // An ending follows the last scene that leads to it.
  const endings = new Map<string, SceneExit["ending"]>();
  for (const [id, { exits }] of analysis)
    for (const exit of exits.filter(({ ending }) => ending)) {
      const key = getTargetKey(exit);
      endings.set(key, exit.ending);
      layers.set(key, Math.max(layers.get(key) ?? 0, (layers.get(id) ?? 0) + 1));
    }
  return { layers, endings };
}

function buildEdgePath(source: GraphNode, rowIndex: number, target: GraphNode): string {
  const isBackward = target.x < source.x;
  const [startX, startY] = [source.x + (isBackward ? 0 : NODE_WIDTH), source.y + getRowCenter(rowIndex)];
  const isForward = target.x > source.x;
  const [endX, endY] = [target.x + (isForward ? 0 : NODE_WIDTH), target.y + HEADER_HEIGHT / 2];
  const bend = LAYER_GAP * 0.6;
  const [startBend, endBend] = [isBackward ? -bend : bend, isForward ? -bend : bend];
  return `M${startX} ${startY}C${startX + startBend} ${startY} ${endX + endBend} ${endY} ${endX} ${endY}`;
}

export const getRowCenter = (rowIndex: number) => HEADER_HEIGHT + (rowIndex + 0.5) * ROW_HEIGHT;

/** Within a layer, nodes are in breadth-first order, which keeps the edges of a tree from crossing. */
export function computeGraphLayout(analysis: ReadonlyMap<string, SceneAnalysis>) {
  const { layers, endings } = assignLayers(analysis);
  const nodes = new Map<string, GraphNode>();
  const layerBottoms: number[] = [];
  for (const [key, layer] of layers) {
    const rowCount = analysis.get(key)?.exits.length ?? 0;
    const height = HEADER_HEIGHT + (rowCount && rowCount * ROW_HEIGHT + 4);
    const y = layerBottoms[layer] ?? MARGIN;
    layerBottoms[layer] = y + height + NODE_GAP;
    nodes.set(key, { key, ending: endings.get(key), x: MARGIN + layer * (NODE_WIDTH + LAYER_GAP), y, height });
  }
  const edges = [...nodes.values()].flatMap((source) =>
    (analysis.get(source.key)?.exits ?? []).flatMap((exit, rowIndex): GraphEdge | [] => {
      const target = nodes.get(getTargetKey(exit));
      if (!target) return [];
      const path = buildEdgePath(source, rowIndex, target);
      return { sourceKey: source.key, targetKey: target.key, path, isForward: target.x > source.x };
    }),
  );
  return {
    nodes,
    edges,
    width: MARGIN + layerBottoms.length * (NODE_WIDTH + LAYER_GAP) - LAYER_GAP / 2,
    height: Math.max(0, ...layerBottoms),
  };
}
