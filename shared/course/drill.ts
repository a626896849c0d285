import * as v from 'valibot';
import type { StoredMove } from '../core/play';
import type { TeachableRule } from '../kinds/drill-contract';
import { DEFINITIONS, KINDS, type Kind, type Positions } from '../kinds/registry';
import { MoveSchema } from '../play/events';
import {
  deserializePuzzle,
  getFinalPosition,
  parseMoves,
  type SerializedPuzzle,
} from '../play/game-rules';

/** A position in which `rule` is the simplest that applies. It is plain JSON, with no answer. */
export interface Drill<K extends Kind = Kind> extends SerializedPuzzle<K> {
  readonly rule: string;
  /** The moves from the empty board to the position, pencil marks included. */
  readonly setup: readonly StoredMove[];
}

export const findTeachableRule = (kind: Kind, id: string): TeachableRule | undefined =>
  DEFINITIONS[kind].teachableRules.find((rule) => rule.id === id);

/** Returns `undefined` if `drill.setup` has an invalid move. `drill.text` must parse. */
export function getDrillPosition<K extends Kind>(drill: Drill<K>): Positions[K] | undefined {
  const moves = parseMoves(drill.kind, drill.setup);
  return moves && getFinalPosition(drill.kind, deserializePuzzle(drill), moves);
}

const isValidDrill = (drill: Drill): boolean =>
  findTeachableRule(drill.kind, drill.rule) !== undefined &&
  DEFINITIONS[drill.kind].format.parse(drill.text).ok &&
  getDrillPosition(drill) !== undefined;

export const DrillSchema: v.GenericSchema<Drill> = v.pipe(
  v.object({
    kind: v.picklist(KINDS),
    text: v.string(),
    rule: v.string(),
    setup: v.array(MoveSchema),
  }),
  v.check((drill) => isValidDrill(drill)),
);
