import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ArgumentChecker } from '#tests/support/arguments';
import { readCaseText } from '#tests/support/cases';
import { anyDeductionPuzzles, createUniqueWidePuzzle } from '#tests/support/deduction';
import { toStatement } from '#tests/support/entailment';
import { SEED } from '#tests/support/seed';
import { collectBatch } from '../../../../core/batch';
import { GRADES } from '../../../../core/explanation';
import { range } from '../../../../core/lists';
import { createRandom, pickRandom } from '../../../../core/random';
import { unwrap } from '../../../../core/result';
import { finish } from '../../../../core/task';
import { CATALOGS } from '../../../../messages/catalogs';
import { explainPosition } from '../../../../play/hint-jobs';
import { checkDeduction, explainDeduction, explainMark } from '../../check';
import { deductionFormat } from '../../format';
import { runDeductionTrials } from '../../generator/generate';
import { CLUE_TYPES, resolveLiarGrade } from '../../generator/options';
import { getMarkState } from '../../marks';
import { findHintSteps } from '../../reasoning/explain';
import { THEME_NAMES } from '../../themes/names';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import { Discourse } from './discourse';
import { narrateSteps } from './narrate';
import { planStep } from './planner';
import { createPairing } from './reader-model';
import { planShortSolution } from './short-plan';

const parsePuzzle = (text) => unwrap(deductionFormat.parse(text));

const createRenderer = (puzzle) => new SentenceRenderer(puzzle, CATALOGS.en.sentences);

const { createWriter } = CATALOGS.en.deductionSteps;

const getSummary = (text) =>
  unwrap(finish(explainPosition({ kind: 'deduction', text, moves: [], language: 'en' }))).summary;

const toMatches = (marks) =>
  marks.filter(({ type, holds }) => type === 'pair' && holds).map(toStatement);

const listGivenMatches = (steps) =>
  toMatches(steps.flatMap(({ givenMarks }) => givenMarks.map(({ mark }) => mark)));

const listStatements = ({ supposed, givenMarks, conclusions }) =>
  [...givenMarks.map(({ mark }) => mark), ...(supposed ? [] : conclusions)].map(toStatement);

/** Checks every sentence for `steps`, and returns the checker. */
function expectSoundSteps(puzzle, steps, initialMarks = []) {
  const renderer = createRenderer(puzzle);
  const writer = createWriter(renderer, false);
  const discourse = new Discourse(renderer.lexicon, puzzle.cards, initialMarks, 'numbered');
  const checker = new ArgumentChecker(puzzle, initialMarks.map(toStatement));
  for (const step of steps) {
    const sentences = planStep(discourse, step);
    const text = writer.write(sentences);
    checker.checkStep(sentences, text, true);
    // A conclusion may be said of the name that a card gives outright to its individual.
    const statements = [...checker.statements, ...listGivenMatches(steps)];
    checker.expectEntailed(step.conclusions.map(toStatement), [], statements, text);
  }
  return checker;
}

/** Checks every passage, and that they prove `matches` unless they say that they leave steps out. */
function expectSoundShortSolution(puzzle, steps, matches, limits) {
  const renderer = createRenderer(puzzle);
  const writer = createWriter(renderer, true);
  const checker = new ArgumentChecker(puzzle);
  let restCitations = [];
  for (const passage of planShortSolution(renderer.lexicon, puzzle, steps, limits)) {
    if (passage.type === 'gap' && passage.isLast) return;
    if (passage.type === 'gap') checker.addStatements(passage.steps.flatMap(listStatements));
    if (passage.key?.type === 'trial')
      checker.addStatements([{ type: 'not', part: passage.key.hypothesis.statement }]);
    if (passage.type === 'route') checker.checkRoute(passage);
    if (passage.type === 'rest') restCitations = passage.citations;
    for (const sentence of passage.sentences ?? [])
      checker.checkStep([sentence], writer.write([sentence]), false);
  }
  checker.expectEntailed(
    matches,
    restCitations,
    [...checker.statements, ...listGivenMatches(steps)],
    'every match is proved',
  );
}

function expectSoundExplanation(puzzle) {
  const { steps } = unwrap(finish(explainDeduction(puzzle)));
  expectSoundSteps(puzzle, steps);
  const matches = toMatches(
    steps.flatMap(({ supposed, conclusions }) => (supposed ? [] : conclusions)),
  );
  for (const limits of [
    { findingCount: 20, lastFindingCount: 8, arguedCount: 10, restCardCount: 2 },
    { findingCount: 4, lastFindingCount: 2, arguedCount: 0, restCardCount: 4 },
  ])
    expectSoundShortSolution(puzzle, steps, matches, limits);
}

/** Merges some cards of `puzzle` into the card before, and marks some claims as assumed. */
function addAssumptions(puzzle, random) {
  const cards = [];
  for (const card of puzzle.cards) {
    const claims = card.claims.map((claim) => ({ ...claim, assumed: random(2) === 0 }));
    const previousClaims = random(2) === 0 ? (cards.pop()?.claims ?? []) : [];
    cards.push({ ...card, claims: [...previousClaims, ...claims] });
  }
  return { ...puzzle, cards };
}

/** The marks of `table` between the first two categories. */
function getForcedMarks({ categories: [firstCategory, secondCategory] }, table) {
  return firstCategory.items.flatMap((itemA, i) =>
    secondCategory.items.flatMap((itemB, j) => {
      const holds = getMarkState(table[0][i][1], j);
      return holds === undefined ? [] : { type: 'pair', a: itemA.id, b: itemB.id, holds };
    }),
  );
}

test.each([
  'baseball',
  'zebra',
  'height-supposition',
  'grid-2x9-h',
  'grid-4x5-d',
  'grid-5x6-g',
  'grid-6x6-e',
])('each sentence for %s follows from what it cites', (name) => {
  expectSoundExplanation(parsePuzzle(readCaseText(`logic/${name}.logic`)));
});

test.each([
  ...GRADES.map((grade) => [grade, SEED]),
  // In these, the key step of a short solution comes after findings that are omitted.
  ['easy', 9],
  ['medium', 4],
])('so does each sentence for %s puzzles and their hints (seed %i)', (grade, seed) => {
  const random = createRandom(seed);
  const options = {
    setting: { theme: pickRandom(THEME_NAMES, random), categories: 3, items: 5 },
    language: 'en',
    grade,
    clueTypes: CLUE_TYPES,
    usesHiddenAttributes: true,
    decoys: 0,
  };
  const { candidates } = finish(collectBatch(runDeductionTrials, { options, count: 4, seed }));
  expect(candidates).toHaveLength(4);
  for (const candidate of candidates) {
    const puzzle = addAssumptions(candidate.puzzle, random);
    expectSoundExplanation(puzzle);
    const { table } = finish(checkDeduction(puzzle));
    const marks = getForcedMarks(puzzle, table).filter(() => random(5) === 0);
    expectSoundSteps(puzzle, finish(findHintSteps(puzzle, table, marks)), marks);
  }
});

test('so does each sentence for repeated items and attributes', () => {
  for (const seed of range(30))
    expectSoundExplanation(parsePuzzle(createUniqueWidePuzzle(seed).text));
});

test('the last step states the attributes that the steps have only implied', () => {
  const puzzle = parsePuzzle(`category Kid: Ana, Bo, Cy
attribute Jam: plum, fig (is "made {} jam")
category Dog: boxer, collie, poodle (is "has the {}")
clue
  Ana is not plum
clue
  Ana is collie
clue
  Bo is not poodle
clue
  boxer is plum
clue
  poodle is fig`);
  const { steps } = unwrap(finish(explainDeduction(puzzle)));
  const { statements } = expectSoundSteps(puzzle, steps);
  const renderer = createRenderer(puzzle);
  const clauses = statements.map((statement) => renderer.renderClause(statement)).join('\n');
  for (const pattern of [/Ana.* fig jam/, /Bo.* plum jam/, /Cy.* fig jam/])
    expect(clauses).toMatch(pattern);
});

test('an inequality in a circular category keeps its offset on the same side', () => {
  const puzzle = parsePuzzle(`category Name: a, b, c, d
circular Seat: n, e, s, w
clue
  Seat(Name.d) > Seat(Name.b) - 2`);
  const { table } = finish(checkDeduction(puzzle));
  const marks = getForcedMarks(puzzle, table);
  expect(marks).not.toEqual([]);
  for (const mark of marks)
    expectSoundSteps(puzzle, finish(explainMark({ puzzle, table, mark })).steps);
});

test('a short solution does not reduce several hard steps to their clue numbers', () => {
  const text = readCaseText('logic/journey-times.logic');
  expect(getSummary(text)).toContain('The rest takes 13 more steps');
});

test('a short solution announces the attribute that its key step finds, not the cases', () => {
  const text = `category Kid: Ana, Bo, Cy, Di
attribute Jam: plum, fig
category Dog: boxer, collie, beagle, poodle
${[
  'Bo is not plum',
  'not same(Jam, Cy, Di)',
  'Ana is not poodle',
  'Di is not {boxer, collie}',
  'same(Jam, beagle, poodle)',
  'Bo is collie',
  'beagle is not plum',
]
  .map((claim) => `clue\n  ${claim}`)
  .join('\n')}`;
  expect(getSummary(text)).toContain('The key is to work out which jam goes with Di.');
});

test('a hypothesis keeps its terms if its conclusion cannot be given a name', () => {
  const puzzle = parsePuzzle(`category Name: a, b, c
ordered Age: 3, 5, 4
ordered Floor: 1, 2, 2
clue
  a is Floor.1
clue
  a is not Age.5`);
  const [name, age, floor] = puzzle.categories.map(({ items }) => items.map(({ id }) => id));
  const hypothesis = createPairing(age[1], floor[0], true);
  const premises = [createPairing(name[0], floor[0], true)];
  const base = { supposed: false, cards: [1], givenMarks: [], premises, propagatedMarks: [] };
  const conflict = {
    ...base,
    rule: 'cardAgain',
    reason: { type: 'card', card: 1, claims: puzzle.cards[1].claims },
    premises: [...premises, hypothesis],
    conclusions: [],
  };
  const step = {
    ...base,
    rule: 'suppose',
    reason: { type: 'suppose', refutation: { hypothesis, steps: [conflict] } },
    conclusions: [createPairing(age[1], floor[1], true)],
  };
  expectSoundSteps(puzzle, [step], premises);
});

test('a step on a testimony says whose statement is true or false', () => {
  const puzzle = parsePuzzle(`category Kid: Ana, Bo, Cy
attribute Role: honest, lying (is "is {}")
clue
  Ana is honest iff everyone is lying
clue
  Bo is honest iff Ana is lying
clue
  Bo is honest iff Cy is lying`);
  expectSoundExplanation(puzzle);
  const { steps } = unwrap(finish(explainDeduction(puzzle)));
  expect(narrateSteps(puzzle, steps, CATALOGS.en).map(({ text }) => text)).toEqual([
    'If Ana were telling the truth, Ana’s statement (clue 1) would be false. That is impossible, so Ana is lying.',
    'This means that Bo’s statement (clue 2) is true, and Bo is honest.',
    'By clue 3, then, Cy is lying.',
  ]);
});

test.each([
  { type: 'liars', speakers: 4, liars: 1 },
  { type: 'liars', speakers: 5, liars: 2 },
  { type: 'knights', speakers: 4, liars: 1 },
])('each sentence for $speakers speakers of type $type follows from what it cites', (setting) => {
  const grade = resolveLiarGrade(setting);
  const options = { setting, language: 'en', grade, clueTypes: CLUE_TYPES, decoys: 0 };
  const { candidates } = finish(
    collectBatch(runDeductionTrials, { options, count: 6, seed: SEED }),
  );
  expect(candidates).toHaveLength(6);
  for (const { puzzle } of candidates) expectSoundExplanation(puzzle);
});

test('the reason for a mark states it, for statements of every form', () => {
  let explainedCount = 0;
  fc.assert(
    fc.property(anyDeductionPuzzles, fc.nat(), ({ text }, seed) => {
      const random = createRandom(seed);
      const puzzle = addAssumptions(parsePuzzle(text), random);
      const { table } = finish(checkDeduction(puzzle));
      const marks = table ? getForcedMarks(puzzle, table) : [];
      if (marks.length === 0) return;
      const mark = pickRandom(marks, random);
      const checker = expectSoundSteps(puzzle, finish(explainMark({ puzzle, table, mark })).steps);
      checker.expectEntailed([toStatement(mark)], [], checker.localStatements, text);
      explainedCount++;
    }),
    { numRuns: 500 },
  );
  expect(explainedCount).toBeGreaterThan(50);
});
