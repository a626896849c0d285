import fc from 'fast-check';
import { range, uniqueBy } from '#shared/core/lists';
import { createRandom, toShuffled } from '#shared/core/random';
import { enumeratePermutations, computeCartesianProduct } from './permutations';
import { createStatementSampler } from './statement-sampler';

/** @param isWide Whether some categories have repeated items, or are attributes. */
function sampleCategories(random, size, isWide) {
  const truncateToSize = (items) => items.slice(0, size);
  const name = { name: 'Name', items: truncateToSize(['a', 'b', 'c', 'd']) };
  const ages = truncateToSize([3, -1, 4, 0]);
  const age = { name: 'Age', items: ages, values: ages };
  const seat = {
    name: 'Seat',
    items: truncateToSize(['n', 'e', 's', 'w']),
    values: truncateToSize([1, 2, 3, 4]),
    circular: true,
  };
  if (!isWide) return size === 3 ? [name, age, seat] : [name, random(2) ? age : seat];
  const scores = range(size === 3 ? 2 + random(4) : 3).map((index) => index + 1);
  const floors = size === 3 ? [1, 2] : [1, 2, 3];
  const team = { name: 'Team', items: ['red', 'blue'], counts: [2, size - 2] };
  const role = { name: 'Role', items: ['honest', 'liar'], isAttribute: true };
  const score = { name: 'Score', items: scores, values: scores, isAttribute: true };
  const floor = { name: 'Floor', items: floors, values: floors, counts: [1, 2, 1] };
  const choices = [
    [team, age],
    [seat, role],
    [score, team],
    [role, floor],
    [age, floor],
    [floor, team],
    [score],
    [floor],
  ];
  return [name, ...choices[random(choices.length)]];
}

const listItemIndices = ({ items, counts }) =>
  items.flatMap((_, index) => Array(counts?.[index] ?? 1).fill(index));

function printCategory(category) {
  const { name, items, values, circular, isAttribute } = category;
  const keyword = circular ? 'circular' : values ? 'ordered' : 'category';
  const names = listItemIndices(category).map((index) => items[index]);
  return `${isAttribute ? 'attribute' : keyword} ${name}: ${names.join(', ')}`;
}

const printPuzzle = (categories, lines) =>
  [
    ...categories.map(printCategory),
    `group team: a, ${categories[1].name}.${categories[1].items[1]}`,
    'trait keen',
    'scale height',
    ...lines.map((line) => `clue\n  ${line}`),
  ].join('\n');

const listAssignments = (category, size) =>
  category.isAttribute
    ? computeCartesianProduct(range(size).map(() => range(category.items.length)))
    : uniqueBy(enumeratePermutations(listItemIndices(category)), String);

/** Returns the parts of a random puzzle that has no cards yet. */
function createPuzzleSpace(seed, isWide) {
  const random = createRandom(seed);
  const size = 3 + random(2);
  const categories = sampleCategories(random, size, isWide);
  return {
    random,
    size,
    sampleStatement: createStatementSampler(random, size, categories, isWide),
    listSolutions: () =>
      computeCartesianProduct([
        [range(size)],
        ...categories.slice(1).map((category) => listAssignments(category, size)),
      ]),
    categories,
  };
}

function createRandomPuzzle(seed, isWide) {
  const { random, size, sampleStatement, listSolutions, categories } = createPuzzleSpace(
    seed,
    isWide,
  );
  const statements = range(1 + random(5)).map(() => sampleStatement(2));
  const bruteForce = () => {
    const isUsed = (word) => statements.some(([line]) => line.includes(word));
    const hiddenAssignments = computeCartesianProduct([
      isUsed('keen') ? computeCartesianProduct(range(size).map(() => [false, true])) : [[]],
      isUsed('height') ? enumeratePermutations(range(size)) : [[]],
    ]);
    return listSolutions().filter((items) =>
      hiddenAssignments.some(([keen, height]) =>
        statements.every(([, isSatisfied]) => isSatisfied({ items, keen, height })),
      ),
    );
  };
  return {
    text: printPuzzle(
      categories,
      statements.map(([line]) => line),
    ),
    bruteForce,
  };
}

/** Returns a puzzle with repeated items or attributes, and `solution`, which is its only one. */
export function createUniqueWidePuzzle(seed) {
  const { random, sampleStatement, listSolutions, categories } = createPuzzleSpace(seed, true);
  let solutions = listSolutions();
  const solution = solutions[random(solutions.length)];
  const lines = [];
  while (solutions.length > 1) {
    const [line, isSatisfied] = sampleStatement(random(4) === 0 ? 1 : 0);
    if (/keen|height/.test(line) || !isSatisfied({ items: solution })) continue;
    const remainingSolutions = solutions.filter((items) => isSatisfied({ items }));
    if (remainingSolutions.length < solutions.length) lines.push(line);
    solutions = remainingSolutions;
  }
  return { text: printPuzzle(categories, lines), solution };
}

/** Returns a puzzle too large for brute force, whose statements are all true of `solution`. */
export function createPlantedPuzzle(seed) {
  const random = createRandom(seed);
  const size = 5 + random(4);
  const numbers = range(size).map((index) => index + 1);
  const ages = numbers.map((number) => 2 * number - 5);
  const categories = [
    { name: 'Name', items: [...'abcdefgh'].slice(0, size) },
    ...toShuffled(
      [
        { name: 'Age', items: ages, values: ages },
        { name: 'Seat', items: numbers, values: numbers, circular: true },
        { name: 'Floor', items: [1, 2, 3], values: [1, 2, 3], counts: [2, size - 3, 1] },
        { name: 'Score', items: [0, 1, 2, 3], values: [0, 1, 2, 3], isAttribute: true },
        { name: 'Team', items: ['red', 'blue'], counts: [2, size - 2] },
      ],
      random,
    ).slice(random(4)),
  ];
  const solution = categories.map((category, index) =>
    category.isAttribute
      ? numbers.map(() => random(category.items.length))
      : index === 0
        ? range(size)
        : toShuffled(listItemIndices(category), random),
  );
  const state = {
    items: solution,
    keen: numbers.map(() => random(2) === 1),
    height: toShuffled(numbers, random),
  };
  const sampleStatement = createStatementSampler(random, size, categories, true);
  const lines = range(40)
    .map(() => sampleStatement(random(4) === 0 ? 1 : 0))
    .flatMap(([line, isSatisfied]) => (isSatisfied(state) ? line : []));
  return { text: printPuzzle(categories, lines), solution };
}

const seeds = fc.noShrink(fc.nat());

export const deductionPuzzles = seeds.map((seed) => createRandomPuzzle(seed, false));

/** Puzzles with repeated items or attributes. */
export const wideDeductionPuzzles = seeds.map((seed) => createRandomPuzzle(seed, true));

export const anyDeductionPuzzles = fc.oneof(deductionPuzzles, wideDeductionPuzzles);
