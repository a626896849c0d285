// Random statements of every form that are true of a planted solution, in families by subject.
import { range, sum } from '#shared/core/lists';
import { pickRandom, toShuffled } from '#shared/core/random';
import { random } from './inputs';

/** Returns a statement that is true of the planted solution. */
export type ClueSampler = () => string;

const TEAMS = ['red', 'blue', 'green', 'gold'];
const TRAITS = ['sings', 'swims', 'knits'];

const flipCoin = (): boolean => random(2) === 0;
const writeList = (items: readonly string[]): string => `{${items.join(', ')}}`;
const writeRelation = (a: number, b: number): string => ['<', '=', '>'][Math.sign(a - b) + 1];
const writeNegation = (isTrue: boolean): string => (isTrue ? '' : 'not ');

/** A puzzle's declarations, with the item that each individual has in each plain category. */
export class PlantedSolution {
  readonly declarations: string[] = [];
  readonly columns: string[][];

  constructor(
    readonly size: number,
    categoryCount: number,
  ) {
    this.columns = range(categoryCount).map((category) =>
      this.declareItems(
        `category C${category}`,
        range(size).map((item) => `c${category}i${item}`),
      ),
    );
  }

  /** Declares `items` under `heading`, and returns them by individual. */
  declareItems<T>(heading: string, items: readonly T[]): T[] {
    this.declarations.push(`${heading}: ${items.join(', ')}`);
    return toShuffled(items, random);
  }

  drawIndividuals(count: number): number[] {
    return toShuffled(range(this.size), random).slice(0, count);
  }

  pickItem(individual: number): string {
    return pickRandom(this.columns, random)[individual];
  }

  /** Returns an “is” or “is not” statement whose truth value is `isTrue`. */
  writeAtom(isTrue: boolean): string {
    const [subjects, targets] = toShuffled(this.columns, random);
    const [a, b] = this.drawIndividuals(2);
    const isPositive = random(10) < 7;
    return `${subjects[a]} is ${writeNegation(isPositive)}${targets[isPositive === isTrue ? a : b]}`;
  }

  writeSum(measure: string, individuals: readonly number[]): string {
    return individuals.map((individual) => `${measure}(${this.pickItem(individual)})`).join(' + ');
  }
}

/** Samplers that compare sums of `leftCount` and `rightCount` values, or one sum with a constant. */
function createSumSamplers(
  planted: PlantedSolution,
  measure: string,
  values: readonly number[],
  termCounts: readonly (readonly [leftCount: number, rightCount: number])[],
): ClueSampler[] {
  return termCounts.map(([leftCount, rightCount]) => () => {
    const individuals = planted.drawIndividuals(leftCount + rightCount);
    const sides = [individuals.slice(0, leftCount), individuals.slice(leftCount)];
    const [left, right] = sides.map((side) => planted.writeSum(measure, side));
    const [leftSum, rightSum] = sides.map((side) => sum(side.map((member) => values[member])));
    return right ? `${left} ${writeRelation(leftSum, rightSum)} ${right}` : `${left} = ${leftSum}`;
  });
}

function declareAges(planted: PlantedSolution): ClueSampler[] {
  const step = pickRandom([1, 1, 5, undefined], random);
  const gaps = range(planted.size).map(() => step ?? 1 + random(9));
  const values = gaps.map((_, index) => 3 + sum(gaps.slice(0, index + 1)));
  return createSumSamplers(planted, 'Age', planted.declareItems('ordered Age', values), [
    [2, 0],
    [3, 0],
    [4, 0],
    [2, 1],
    [2, 2],
    [2, 2],
  ]);
}

function declareScores(planted: PlantedSolution): ClueSampler[] {
  planted.declarations.push('attribute Score: 1..5');
  const scores = range(planted.size).map(() => 1 + random(5));
  return createSumSamplers(planted, 'Score', scores, [
    [2, 0],
    [3, 0],
    [4, 0],
    [1, 1],
    [1, 1],
  ]);
}

function declareSeats(planted: PlantedSolution): ClueSampler[] {
  const isCircular = flipCoin();
  const seats = planted.declareItems(
    `${isCircular ? 'circular' : 'ordered'} Seat`,
    range(planted.size),
  );
  const sampleDistance = (): string => {
    const [a, b] = planted.drawIndividuals(2);
    const gap = Math.abs(seats[a] - seats[b]);
    const distance = isCircular ? Math.min(gap, planted.size - gap) : gap;
    const bound = distance === 1 || flipCoin() ? `= ${distance}` : '> 1';
    return `distance(Seat, ${planted.pickItem(a)}, ${planted.pickItem(b)}) ${bound}`;
  };
  const sampleBetween = (): string => {
    const individuals = planted.drawIndividuals(3).sort((a, b) => seats[a] - seats[b]);
    return `between(Seat, ${individuals.map((member) => planted.pickItem(member)).join(', ')})`;
  };
  return [
    sampleDistance,
    sampleDistance,
    ...createSumSamplers(planted, 'Seat', seats, [[1, 0]]),
    ...(isCircular ? [] : [sampleBetween]),
  ];
}

function declareTeams(planted: PlantedSolution): ClueSampler[] {
  const teamCount = 2 + random(3);
  const teams = planted.declareItems(
    'category Team',
    range(planted.size).map((index) => TEAMS[index % teamCount]),
  );
  return [
    () => {
      const [a, b] = planted.drawIndividuals(2);
      return `${writeNegation(teams[a] === teams[b])}same(Team, ${planted.pickItem(a)}, ${planted.pickItem(b)})`;
    },
    () => {
      const members = planted.drawIndividuals(3 + random(2));
      const team = pickRandom(teams, random);
      const count = members.filter((member) => teams[member] === team).length;
      return `count(${writeList(members.map((member) => planted.pickItem(member)))} is ${team}) = ${count}`;
    },
  ];
}

function declareLiars(planted: PlantedSolution): ClueSampler[] {
  planted.declarations.push('attribute Role: honest, liar');
  const isHonest = range(planted.size).map(flipCoin);
  const writeTestimony = (speaker: number, content: string, isTrue: boolean): string =>
    `${planted.pickItem(speaker)} is honest iff ${writeNegation(isTrue === isHonest[speaker])}${content}`;
  return [
    () => {
      const [speaker, a, b] = planted.drawIndividuals(3);
      const content = `same(Role, ${planted.pickItem(a)}, ${planted.pickItem(b)})`;
      return writeTestimony(speaker, content, isHonest[a] === isHonest[b]);
    },
    () => {
      const minCount = 1 + random(planted.size - 1);
      const isTrue = isHonest.filter(Boolean).length >= minCount;
      const content = `count(everyone is honest) >= ${minCount}`;
      return writeTestimony(random(planted.size), content, isTrue);
    },
  ];
}

function declareScale(planted: PlantedSolution): ClueSampler[] {
  planted.declarations.push('scale height');
  return [
    () => {
      const [a, b] = planted.drawIndividuals(2);
      return `height(${planted.pickItem(a)}) ${writeRelation(a, b)} height(${planted.pickItem(b)})`;
    },
  ];
}

const declareTraits = (planted: PlantedSolution): ClueSampler[] =>
  TRAITS.map((trait) => {
    planted.declarations.push(`trait ${trait}`);
    const hasTrait = range(planted.size).map(flipCoin);
    return () => {
      const individual = random(planted.size);
      return `${planted.pickItem(individual)} is ${writeNegation(hasTrait[individual])}${trait}`;
    };
  });

const createCountSamplers = (planted: PlantedSolution): ClueSampler[] => [
  () => {
    const columns = toShuffled(planted.columns, random);
    const sides = range(2).map(() => planted.drawIndividuals(2 + random(planted.size >> 1)));
    const [subject, target] = sides.map((side, index) =>
      writeList(side.map((member) => columns[index][member])),
    );
    const count = sides[0].filter((member) => sides[1].includes(member)).length;
    return `count(${subject} is ${target}) = ${count}`;
  },
];

const createChoiceSamplers = (planted: PlantedSolution): ClueSampler[] => [
  () => `either ${planted.writeAtom(true)} or ${planted.writeAtom(false)}`,
  () => {
    const isTrue = flipCoin();
    return `${planted.writeAtom(isTrue)} iff ${planted.writeAtom(isTrue)}`;
  },
  () => {
    const isTrue = flipCoin();
    const condition = `${planted.writeAtom(isTrue)} and ${planted.writeAtom(true)}`;
    return `if ${condition} then ${planted.writeAtom(isTrue)} or ${planted.writeAtom(false)}`;
  },
  () => {
    const truths = range(3 + random(2)).map(flipCoin);
    const parts = truths.map((isTrue) => planted.writeAtom(isTrue));
    return `exactly ${truths.filter(Boolean).length} of (${parts.join('; ')})`;
  },
];

function declareGroup(planted: PlantedSolution): ClueSampler[] {
  const members = planted.drawIndividuals(planted.size >> 1);
  const items = members.map((member) => planted.columns[0][member]);
  planted.declarations.push(`group locals: ${items.join(', ')}`);
  return [
    () =>
      `different ${writeList(planted.drawIndividuals(3 + random(2)).map((member) => planted.pickItem(member)))}`,
    () => {
      const pair = planted.drawIndividuals(2);
      const [left, right] = toShuffled(planted.columns, random).map((column) =>
        writeList(toShuffled(pair, random).map((member) => column[member])),
      );
      return `${left} are ${right}`;
    },
    () => {
      const individual = random(planted.size);
      const complement = members.includes(individual) ? '' : 'everyone except ';
      return `${planted.pickItem(individual)} is ${complement}locals`;
    },
  ];
}

const withPlainClues =
  (declareFamily: (planted: PlantedSolution) => ClueSampler[]) =>
  (planted: PlantedSolution): ClueSampler[] => [
    ...declareFamily(planted),
    ...(planted.columns.length > 1 ? [(): string => planted.writeAtom(true)] : []),
  ];

interface ClueFamily {
  /** The fewest plain categories that its samplers need. */
  readonly minCategoryCount: number;
  /** Adds the family's declarations to `planted`, and returns its samplers. */
  readonly declare: (planted: PlantedSolution) => ClueSampler[];
}

export const CLUE_FAMILIES: Record<string, ClueFamily> = {
  sums: { minCategoryCount: 1, declare: withPlainClues(declareAges) },
  scores: { minCategoryCount: 1, declare: withPlainClues(declareScores) },
  seats: { minCategoryCount: 1, declare: withPlainClues(declareSeats) },
  teams: { minCategoryCount: 1, declare: withPlainClues(declareTeams) },
  liars: { minCategoryCount: 1, declare: withPlainClues(declareLiars) },
  scales: { minCategoryCount: 2, declare: withPlainClues(declareScale) },
  traits: { minCategoryCount: 2, declare: withPlainClues(declareTraits) },
  counts: { minCategoryCount: 2, declare: createCountSamplers },
  choices: { minCategoryCount: 2, declare: createChoiceSamplers },
  lists: { minCategoryCount: 2, declare: declareGroup },
  mixed: {
    minCategoryCount: 2,
    declare: (planted) =>
      [
        declareAges,
        declareScores,
        declareTeams,
        declareScale,
        declareTraits,
        createCountSamplers,
        createChoiceSamplers,
        declareGroup,
      ].flatMap((declareFamily) => declareFamily(planted)),
  },
};
