import { graphlib, layout } from '@dagrejs/dagre';
import { estimateWidthInEms } from '#shared/text/svg';
import type { IndividualSet } from '#shared/kinds/deduction/model';
import { getNodeKey, type Arc } from '#shared/kinds/deduction/order-graph';

const FONT_SIZE = 14;
const MAX_LABEL_EMS = 12;

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface OrderLayout {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly (Point & {
    readonly label: string;
    /** `label`, truncated to `MAX_LABEL_EMS`. */
    readonly truncatedLabel: string;
    readonly width: number;
    readonly height: number;
  })[];
  /**
   * One per arc, in order: its polyline from the lower node to the higher, and its label position.
   */
  readonly edges: readonly (Point & { readonly points: readonly Point[] })[];
}

/** Computes a layered (Sugiyama) layout of `arcs`, with higher individuals above lower ones. */
export function computeOrderLayout(
  arcs: readonly Arc[],
  getLabel: (set: IndividualSet) => string,
): OrderLayout {
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'BT', ranksep: 34, nodesep: 22, marginx: 12, marginy: 12 });
  for (const [index, { from, to, cards }] of arcs.entries()) {
    for (const set of [from, to]) {
      const label = getLabel(set);
      const characters = Array.from(label);
      const maxLength = Math.floor((characters.length * MAX_LABEL_EMS) / estimateWidthInEms(label));
      const truncatedLabel =
        maxLength < characters.length ? `${characters.slice(0, maxLength).join('')}…` : label;
      graph.setNode(getNodeKey(set), {
        label,
        truncatedLabel,
        width: estimateWidthInEms(truncatedLabel) * FONT_SIZE + 24,
        height: 30,
      });
    }
    graph.setEdge(
      getNodeKey(from),
      getNodeKey(to),
      { width: 22 * cards.length, height: 18, labelpos: 'c' },
      String(index),
    );
  }
  layout(graph);
  return {
    ...(graph.graph() as Pick<OrderLayout, 'width' | 'height'>),
    nodes: graph.nodes().map((key) => graph.node(key) as OrderLayout['nodes'][number]),
    edges: arcs.map(
      ({ from, to }, index) =>
        graph.edge(getNodeKey(from), getNodeKey(to), String(index)) as OrderLayout['edges'][number],
    ),
  };
}
