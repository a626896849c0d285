// The jobs that generate the drills and puzzles for a rule. Only workers load them.
import { createRandomStreams, type Random } from '../core/random';
import type { Task } from '../core/task';
import type { Audience, RuleGenerator } from '../kinds/drill-contract';
import { RULE_GENERATORS } from '../kinds/jobs';
import { DEFINITIONS, type Kind, type Moves, type Puzzles } from '../kinds/registry';
import { deserializePuzzle, serializeForPlay, type SerializedPuzzle } from '../play/game-rules';
import { findTeachableRule, type Drill } from './drill';

/** The number of times that a duplicate is generated again before it is accepted. */
const MAX_RETRY_COUNT = 8;

export interface RuleRequest<K extends Kind = Kind> extends Audience {
  readonly kind: K;
  readonly rule: string;
  readonly seed: number;
  readonly count: number;
}

function getGenerator<K extends Kind>({
  kind,
  rule,
}: RuleRequest<K>): RuleGenerator<Puzzles[K], Moves[K]> {
  if (!findTeachableRule(kind, rule)) throw new Error(`The ${kind} kind has no rule "${rule}".`);
  return RULE_GENERATORS[kind];
}

/** Returns `count` results of `generateItem`, which avoid repeating a puzzle in any arrangement. */
function* generateDistinct<K extends Kind, T extends SerializedPuzzle<K>>(
  { kind, seed, count }: RuleRequest<K>,
  generateItem: (random: Random) => Task<T>,
): Task<T[]> {
  const getRandom = createRandomStreams(seed);
  const items: T[] = [];
  const keys = new Set<string>();
  const getKey = (item: T): string => DEFINITIONS[kind].getCanonicalKey(deserializePuzzle<K>(item));
  while (items.length < count) {
    const random = getRandom(items.length);
    let item = yield* generateItem(random);
    for (let retryCount = 0; retryCount < MAX_RETRY_COUNT && keys.has(getKey(item)); retryCount++)
      item = yield* generateItem(random);
    items.push(item);
    keys.add(getKey(item));
  }
  return items;
}

export function generateDrills<K extends Kind>(request: RuleRequest<K>): Task<Drill<K>[]> {
  const { kind, rule } = request;
  return generateDistinct(request, function* (random) {
    const { puzzle, moves } = yield* getGenerator(request).generateDrill(rule, random, request);
    const setup = moves.map((move) => DEFINITIONS[kind].rules.serializeMove(move));
    return { ...serializeForPlay(kind, puzzle), rule, setup };
  });
}

/** Returns whole puzzles that need `request.rule`, and no rule of a higher grade. */
export function generateRulePuzzles<K extends Kind>(
  request: RuleRequest<K>,
): Task<SerializedPuzzle<K>[]> {
  const { kind, rule } = request;
  return generateDistinct(request, function* (random) {
    const puzzle = yield* getGenerator(request).generatePuzzle(rule, random, request);
    return serializeForPlay(kind, puzzle);
  });
}
