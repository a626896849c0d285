import { range } from '#shared/core/lists';
import { pickRandom, toShuffled } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { solveDeduction } from '#shared/kinds/deduction/check';
import { minimizeCards } from '#shared/kinds/deduction/diagnostics/card-analysis';
import { deductionFormat } from '#shared/kinds/deduction/format';
import type { DeductionPuzzle } from '#shared/kinds/deduction/model';
import { ClaimSolver } from '#shared/kinds/deduction/solver/claim-solver';
import { random } from './inputs';

export type Size = readonly [categories: number, items: number];

/** A hidden solution: each individual's items, whose first is its Place. */
interface Individual {
  readonly items: readonly string[];
  readonly values: Readonly<Record<string, number>>;
  readonly isRetired: boolean;
}

/** Returns a statement that is true of `individuals`, which are in random order. */
type ClueSampler = (individuals: readonly Individual[], measure: string) => string;

const FIRST_AGE = 21;
const CLUES_PER_ROUND = 10;

export const parsePuzzle = (text: string): DeductionPuzzle => unwrap(deductionFormat.parse(text));

const pickItem = ({ items }: Individual): string => pickRandom(items, random);

const GRID_CLUE_SAMPLERS: readonly ClueSampler[] = [
  ([a]) => toShuffled(a.items, random).slice(0, 2).join(' is '),
  ([a, b]) => `${pickItem(a)} is not ${pickItem(b)}`,
  ([a, b, c]) => `different {${[a, b, c].map(pickItem).join(', ')}}`,
  ([a, b]) => {
    const [subject, target] = toShuffled(a.items, random);
    return `exactly 1 of (${subject} is ${target}; ${subject} is ${pickItem(b)})`;
  },
  ([a, b]) => {
    const [left, right] = toShuffled(range(a.items.length), random);
    const [a1, a2, b1, b2] = [a, b].flatMap(({ items }) => [items[left], items[right]]);
    return `${a1} is ${a2} and ${b1} is ${b2} or ${a1} is ${b2} and ${b1} is ${a2}`;
  },
  ([a, b], measure) => {
    const relation = a.values[measure] < b.values[measure] ? '<' : '>';
    return `${measure}(${pickItem(a)}) ${relation} ${measure}(${pickItem(b)})`;
  },
  ([a, b], measure) => {
    const gap = a.values[measure] - b.values[measure];
    const offset = `${gap < 0 ? '-' : '+'} ${Math.abs(gap)}`;
    return `${measure}(${pickItem(a)}) = ${measure}(${pickItem(b)}) ${offset}`;
  },
  ([a, b], measure) => {
    const distance = Math.abs(a.values[measure] - b.values[measure]);
    return `distance(${measure}, ${pickItem(a)}, ${pickItem(b)}) = ${distance}`;
  },
];

const HIDDEN_CLUE_SAMPLERS: readonly ClueSampler[] = [
  ([a]) => `${pickItem(a)} is ${a.isRetired ? '' : 'not '}retired`,
  ([a, b]) =>
    `height(${pickItem(a)}) ${a.values.height < b.values.height ? '<' : '>'} height(${pickItem(b)})`,
];

/**
 * Returns a unique puzzle of random true clues, none of them redundant. The generator's puzzles
 * yield to its rules, whereas these need search, like the larger recorded cases.
 *
 * @param isRich Whether it has a second ordered category, a trait and a scale.
 */
export function createRandomCluePuzzle(
  [categoryCount, size]: Size,
  isRich: boolean,
): DeductionPuzzle {
  const ages = toShuffled(range(2 * size), random).slice(0, size);
  const measures = isRich ? ['Place', 'Age'] : ['Place'];
  const columns = range(categoryCount).map((category) =>
    range(size).map((i) => {
      if (category >= measures.length) return `c${category}i${i}`;
      return String(category === 0 ? i + 1 : FIRST_AGE + ages[i]);
    }),
  );
  const heights = toShuffled(range(size), random);
  const solution = columns.map((column) => toShuffled(column, random));
  const individuals = range(size).map((i): Individual => {
    const items = solution.map((column) => column[i]);
    const values = { Place: Number(items[0]), Age: Number(items[1]), height: heights[i] };
    return { items, values, isRetired: random(2) === 0 };
  });
  const lines = columns.map((column, category) =>
    category < measures.length
      ? `ordered ${measures[category]}: ${column.toSorted((a, b) => Number(a) - Number(b)).join(', ')}`
      : `category C${category}: ${column.join(', ')}`,
  );
  if (isRich) lines.push('trait retired', 'scale height');
  const samplers = isRich ? [...GRID_CLUE_SAMPLERS, ...HIDDEN_CLUE_SAMPLERS] : GRID_CLUE_SAMPLERS;
  const sampleClue = (): string =>
    `clue\n  ${pickRandom(samplers, random)(toShuffled(individuals, random), pickRandom(measures, random))}`;

  for (;;) {
    lines.push(...range(CLUES_PER_ROUND).map(sampleClue));
    const puzzle = parsePuzzle(lines.join('\n'));
    const { verdict, solutions } = finish(solveDeduction(puzzle));
    if (verdict !== 'unique') continue;
    const claimSolver = new ClaimSolver(puzzle);
    const cardOrder = toShuffled(claimSolver.cards, random);
    const keptCards = finish(minimizeCards(claimSolver, solutions[0], cardOrder));
    return { ...puzzle, cards: keptCards.map((card) => puzzle.cards[card]) };
  }
}

const listNames = (start: number, end: number): string[] =>
  range(end - start).map((i) => `p${start + i}`);

const writeSum = (start: number, end: number): string =>
  listNames(start, end)
    .map((name) => `V(${name})`)
    .join(' + ');

/** Returns puzzles of `size` individuals whose verdict rests on counting, parity or a total. */
export function createCountingPuzzles(size: number): DeductionPuzzle[] {
  const half = Math.ceil(size / 2);
  const third = Math.floor(size / 3);
  const values = range(size).map((i) => i + 1);
  const declarations = [
    `category P: ${listNames(0, size).join(', ')}`,
    `ordered V: ${values.join(', ')}`,
    `group boys: ${listNames(0, half + 1).join(', ')}`,
  ];
  const clueLists = [
    ['V(boys) != V(boys) + 1'],
    range(half + 1).flatMap((i) => range(i).map((j) => `distance(V, p${i}, p${j}) > 1`)),
    range(size - half).map((i) => `distance(V, p${2 * i}, p${2 * i + 1}) = ${i + 1}`),
    range(size - half).map((i) => `V(p${2 * i}) = V(p${2 * i + 1}) + 3`),
    [`${writeSum(0, half)} = ${writeSum(half, size)}`],
    [`${writeSum(0, half)} < ${(half * (half + 1)) / 2}`],
    [third, 2 * third].map(
      (start) => `${writeSum(0, third)} = ${writeSum(start, start === third ? 2 * third : size)}`,
    ),
  ];
  return clueLists.map((clues) =>
    parsePuzzle([...declarations, ...clues.map((clue) => `clue\n  ${clue}`)].join('\n')),
  );
}
