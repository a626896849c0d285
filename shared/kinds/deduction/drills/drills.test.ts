import { describe, expect, test } from 'vitest';
import { GRADES } from '../../../core/explanation';
import { LANGUAGES } from '../../../core/language';
import { range } from '../../../core/lists';
import { createRandom, toShuffled } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { PLAYER_MESSAGES } from '../../../messages/player';
import { FALSE, negateLiteral } from '../../../sat/literal';
import { getCellIndex, hasCell, listItemIds } from '../cells';
import { deductionDefinition } from '../definition';
import { createElementFinder, listMarks } from '../elements';
import { deductionEngine } from '../engine';
import { deductionFormat } from '../format';
import { createMarkMove, deductionRules } from '../game-rules';
import { CLUE_TYPES } from '../generator/options';
import { validateOptions } from '../generator/plan';
import { deductionRuleGenerator } from '../generator/rule-generator';
import { toClaim } from '../hidden-marks';
import { toCrossTable } from '../marks';
import { LiteralIndex } from '../reasoning/literal-index';
import { MarkTrail } from '../reasoning/mark-trail';
import { FailedLiteralFinder } from '../reasoning/failed-literals';
import { Reasoner } from '../reasoning/reasoner';
import { compileCards } from '../reasoning/solve';
import { getRuleRank, RULE_NAMES } from '../reasoning/step';
import { createStep } from '../reasoning/trace';
import { ClaimSolver } from '../solver/claim-solver';
import { creditMove } from './credit';
import { drillJudge } from './judge';
import { RuleFinder } from './rule-finder';

const MAX_JUDGED_CELLS = 12;
const MAX_CHILD_FEEDBACK_WORDS = 60;

const applyMoves = (puzzle, position, moves) =>
  moves.reduce((current, move) => deductionRules.applyMove(puzzle, current, move), position);

function createState(puzzle, moves) {
  const position = applyMoves(puzzle, deductionRules.createPosition(puzzle), moves);
  return { puzzle, position, solution: unwrap(finish(deductionEngine.solve(puzzle))) };
}

const judgeMoves = (state, rule, moves, language = 'en') =>
  finish(
    drillJudge.judgeAnswer(
      state,
      rule,
      applyMoves(state.puzzle, state.position, moves),
      PLAYER_MESSAGES[language],
    ),
  );

function listEmptyCells({ puzzle: { categories }, position }) {
  const itemCount = listItemIds(categories).length;
  return range(itemCount)
    .flatMap((a) => range(a).map((b): [number, number] => [a, b]))
    .filter((items) => hasCell(categories, items))
    .map((items) => getCellIndex(...items))
    .filter((cell) => !position.marks.has(cell));
}

/** Returns the rule that the explanation's own reasoner applies next. */
function findNextRule({ puzzle, position, solution }) {
  const literalIndex = new LiteralIndex(puzzle);
  const trail = new MarkTrail(literalIndex);
  const cards = compileCards(puzzle, literalIndex);
  trail.assume(listMarks(puzzle, position.marks).map((mark) => literalIndex.toLiteral(mark)));
  const start = trail.length;
  const application = new Reasoner(trail, cards, 'expert').applyNextRule()
    ? trail.getEntry(start).application
    : finish(
        new FailedLiteralFinder(
          trail,
          cards,
          toCrossTable(puzzle.categories, solution),
          'shortest',
        ).findApplication(),
      );
  return application ? createStep(application, application.inferences, literalIndex).rule : 'guess';
}

describe.each(deductionDefinition.teachableRules)('$id', ({ id: rule, grade }) => {
  test.each(LANGUAGES)(
    'a drill in %s has no simpler step, and accepts only true marks',
    (language) => {
      const random = createRandom(LANGUAGES.indexOf(language) + 1);
      const { puzzle, moves } = finish(
        deductionRuleGenerator.generateDrill(rule, random, { language }),
      );
      const state = createState(
        unwrap(deductionFormat.parse(deductionFormat.print(puzzle))),
        moves,
      );
      expect(deductionDefinition.detectLanguage(puzzle, 'en')).toBe(language);
      expect(finish(deductionEngine.findMistakes(state))).toEqual([]);
      expect(getRuleRank(findNextRule(state))).toBeGreaterThanOrEqual(getRuleRank(rule as never));

      const steps = finish(drillJudge.describeAnswer(state, rule, PLAYER_MESSAGES[language]));
      const answerMoves = steps.flatMap((step) => step.moves);
      expect(judgeMoves(state, rule, answerMoves).verdict).toBe('correct');
      expect(judgeMoves(state, rule, []).verdict).toBe('incomplete');
      const [credit] = finish(creditMove(state, answerMoves[0]));
      expect(credit.isCorrect).toBe(true);
      expect(
        deductionDefinition.teachableRules.find(({ id }) => id === credit.rule).grade,
      ).toSatisfy(
        (creditedGrade) => creditedGrade === grade || !GRADES.slice(0, 2).includes(creditedGrade),
      );

      const solver = new ClaimSolver(state.puzzle);
      for (const cell of toShuffled(listEmptyCells(state), random).slice(0, MAX_JUDGED_CELLS))
        for (const holds of [true, false]) {
          const { verdict, text } = judgeMoves(
            state,
            rule,
            [createMarkMove(cell, holds)],
            language,
          );
          const opposite = listMarks(state.puzzle, new Map([[cell, !holds]])).map(toClaim);
          const isEntailed = !finish(
            solver.isSatisfiable([...solver.getClaims(solver.cards), ...opposite]),
          );
          expect(verdict !== 'false', text).toBe(isEntailed);
          expect(text).not.toContain('undefined');
        }
    },
  );

  if (grade === 'easy')
    test.each(LANGUAGES)(
      'a drill for children in %s has their reading level and pictures',
      (language) => {
        const { puzzle, moves } = finish(
          deductionRuleGenerator.generateDrill(rule, createRandom(1), {
            language,
            includesChildren: true,
          }),
        );
        // A drill of `lastFew` is taken from a hard puzzle, which a child's clues cannot make.
        expect(puzzle.readingLevel).toBe(rule === 'lastFew' ? 'junior' : 'child');
        expect(deductionDefinition.listPictures(puzzle)).not.toEqual([]);
        expect(getRuleRank(findNextRule(createState(puzzle, moves)))).toBeGreaterThanOrEqual(
          getRuleRank(rule as never),
        );
      },
    );

  if (grade === 'easy')
    test('a false mark in a drill for children is explained briefly', () => {
      const { puzzle, moves } = finish(
        deductionRuleGenerator.generateDrill(rule, createRandom(1), {
          language: 'en',
          includesChildren: true,
        }),
      );
      const state = createState(puzzle, moves);
      const texts = listEmptyCells(state)
        .flatMap((cell) => [true, false].map((holds) => createMarkMove(cell, holds)))
        .map((move) => judgeMoves(state, rule, [move]))
        .flatMap(({ verdict, text }) => (verdict === 'false' ? text : []));
      expect(texts).not.toEqual([]);
      expect(texts.filter((text) => text.split(' ').length > MAX_CHILD_FEEDBACK_WORDS)).toEqual([]);
    });

  test('a puzzle needs the rule, and none of a higher grade', () => {
    const puzzle = finish(
      deductionRuleGenerator.generatePuzzle(rule, createRandom(3), { language: 'en' }),
    );
    const explanation = finish(deductionEngine.explain(createState(puzzle, [])));
    expect(explanation.grade).toBe(grade);
    expect(explanation.steps.map((step) => step.rule)).toContain(rule);
  });
});

test('a false mark with no short refutation is told a minimal set of clues that it breaks', () => {
  const { puzzle, moves } = finish(
    deductionRuleGenerator.generateDrill('longSuppose', createRandom(2), { language: 'en' }),
  );
  const state = createState(puzzle, moves);
  const solver = new ClaimSolver(puzzle);
  const conflicts = listEmptyCells(state).flatMap((cell) =>
    [true, false].flatMap((holds) => {
      const { text } = judgeMoves(state, 'longSuppose', [createMarkMove(cell, holds)]);
      const clueNumbers = /the rest breaks (.+)/.exec(text)?.[1].match(/\d+/g);
      const marks = listMarks(puzzle, new Map(state.position.marks).set(cell, holds));
      return clueNumbers ? { marks, cards: clueNumbers.map((number) => Number(number) - 1) } : [];
    }),
  );
  expect(conflicts).not.toEqual([]);
  for (const { marks, cards } of conflicts) {
    const isSatisfiable = (subset) =>
      finish(solver.isSatisfiable([...solver.getClaims(subset), ...marks.map(toClaim)]));
    expect(isSatisfiable(cards)).toBe(false);
    for (const index of cards.keys()) expect(isSatisfiable(cards.toSpliced(index, 1))).toBe(true);
  }
});

/** Returns every application of a rule that needs no hypothesis to `trail`. */
const listAllApplications = (trail, cards) =>
  RULE_NAMES.flatMap((rule) => new Reasoner(trail, cards, 'expert').listApplications(rule));

/** Whether any `maxLength` deductions lead to a failure, by enumerating every position they reach. */
function isRefutable({ trail, cards }, hypothesis, maxLength) {
  const start = trail.length;
  let positions = [[hypothesis]];
  let hasFailed = false;
  for (let length = 0; length <= maxLength && !hasFailed; length++) {
    const nextPositions = new Map();
    for (const literals of positions) {
      trail.assume(literals);
      hasFailed ||= trail.conflict !== undefined;
      const ownLength = trail.length;
      for (const application of hasFailed ? [] : listAllApplications(trail, cards)) {
        trail.apply(application);
        const nextLiterals = trail.getLiteralsFrom(start).sort();
        if (!trail.conflict) nextPositions.set(nextLiterals.join(), nextLiterals);
        else
          hasFailed ||=
            length < maxLength || trail.conflict.literal === FALSE || 'card' in application.reason;
        trail.backtrack(ownLength);
      }
      trail.backtrack(start);
    }
    positions = [...nextPositions.values()];
  }
  return hasFailed;
}

test.each([
  ['suppose', 1, [7, 8]],
  ['longSuppose', 3, range(4)],
] as const)(
  '%s accepts a true mark iff its opposite fails within %i steps',
  (rule, maxLength, seeds) => {
    const outcomes = new Set();
    for (const seed of seeds) {
      const language = LANGUAGES[seed % 2];
      const { puzzle, moves } = finish(
        deductionRuleGenerator.generateDrill(rule, createRandom(seed), { language }),
      );
      const state = createState(puzzle, moves);
      const finder = new RuleFinder(puzzle, toCrossTable(puzzle.categories, state.solution));
      finder.setMarks(listMarks(puzzle, state.position.marks));
      const greedyLiterals = finish(finder.listDeductions(rule)).flatMap(
        ({ literals }) => literals,
      );
      for (const cell of listEmptyCells(state))
        for (const holds of [true, false]) {
          const [mark] = listMarks(puzzle, new Map([[cell, holds]]));
          const literal = finder.trail.literalIndex.toLiteral(mark);
          if (finder.isFalsePairing(literal) || finder.trail.isKnown(literal)) continue;
          const isValid = isRefutable(finder, negateLiteral(literal), maxLength);
          const { verdict, text } = judgeMoves(
            state,
            rule,
            [createMarkMove(cell, holds)],
            language,
          );
          expect(verdict === 'correct', `Seed ${seed}: ${text}`).toBe(isValid);
          expect(text).not.toContain('undefined');
          outcomes.add(
            isValid ? (greedyLiterals.includes(literal) ? 'greedy' : 'searched') : 'invalid',
          );
        }
    }
    expect(outcomes).toEqual(new Set(['greedy', 'searched', 'invalid']));
  },
);

const PETS = unwrap(
  deductionFormat.parse(`category name: Ana, Ben, Cy
category pet: cat, dog, eel
category hat: red, blue, green
clue "1"
  Ana is not cat
clue "2"
  Ana is not dog
clue "3"
  Ben is not cat
clue "4"
  cat is red
clue "5"
  Ben is blue
`),
);

function createPetMove(firstName, secondName, holds) {
  const items = PETS.categories.flatMap((category) => category.items);
  const [a, b] = [firstName, secondName].map((name) => items.find((item) => item.name === name).id);
  return createMarkMove(...createElementFinder(PETS)({ type: 'pair', a, b, holds }));
}

test('feedback locates the clue that it cites', () => {
  const moves = [createPetMove('Ben', 'cat', true)];
  const { text, location } = judgeMoves(createState(PETS, []), 'card', moves);
  expect(location.clueIndices).toHaveLength(1);
  expect(text).toContain(`clue ${location.clueIndices[0] + 1}`);
});

test('feedback states a mark that follows by copying once', () => {
  const state = createState(PETS, [
    createPetMove('Ana', 'cat', false),
    createPetMove('Ben', 'cat', false),
    createPetMove('cat', 'red', true),
  ]);
  const { verdict, text } = judgeMoves(state, 'lastOne', [createPetMove('Cy', 'cat', true)]);
  expect(verdict).toBe('correct');
  expect(text.match(/\bcat\b/g), text).toHaveLength(1);
});

describe('with every clue marked', () => {
  const state = createState(PETS, [
    createPetMove('Ana', 'cat', false),
    createPetMove('Ana', 'dog', false),
    createPetMove('Ben', 'cat', false),
    createPetMove('cat', 'red', true),
    createPetMove('Ben', 'blue', true),
  ]);

  test.each([
    ['Ana', 'eel', true, 'correct'],
    ['Cy', 'cat', true, 'correct'],
    ['Ana', 'green', true, 'correct'],
    ['Ben', 'eel', false, 'incomplete'],
    ['Ben', 'red', false, 'incomplete'],
    ['Ben', 'dog', true, 'unproven'],
    ['Ben', 'eel', true, 'false'],
  ])('%s with %s, %s, is %s for lastOne', (a, b, holds, verdict) => {
    expect(judgeMoves(state, 'lastOne', [createPetMove(a, b, holds)]).verdict).toBe(verdict);
  });

  test('a × that follows is accepted together with the ○ that lastOne asks for', () => {
    const moves = [createPetMove('Ben', 'eel', false), createPetMove('Ana', 'eel', true)];
    expect(judgeMoves(state, 'lastOne', moves).verdict).toBe('correct');
  });

  test('one unproven mark fails an answer that also has a correct one', () => {
    const moves = [createPetMove('Ana', 'eel', true), createPetMove('Ben', 'dog', true)];
    expect(judgeMoves(state, 'lastOne', moves).verdict).toBe('unproven');
  });

  test('a mark by another rule is told its name', () => {
    expect(judgeMoves(state, 'pairs', [createPetMove('Ana', 'eel', true)])).toMatchObject({
      verdict: 'otherRule',
      text: expect.stringContaining('Last one left'),
    });
  });
});

describe('creditMove', () => {
  const getCredits = (setup, move) => finish(creditMove(createState(PETS, setup), move));

  test.each([
    ['Ana', 'cat', false, { rule: 'card', isCorrect: true, skippedEntryCount: 0 }],
    ['Ana', 'cat', true, { rule: 'card', isCorrect: false }],
    ['Ana', 'eel', true, { rule: 'lastOne', isCorrect: true, skippedEntryCount: 0 }],
    ['Ben', 'dog', true, { rule: 'lastOne', isCorrect: true, skippedEntryCount: 1 }],
  ])('credits %s with %s, %s, on the empty board', (a, b, holds, expectedCredit) => {
    expect(getCredits([], createPetMove(a, b, holds))).toMatchObject([expectedCredit]);
  });

  test('gives no credit for crossing out, and takes no mistake as a premise', () => {
    const move = createPetMove('Ana', 'dog', false);
    expect(getCredits([createPetMove('Ana', 'eel', true)], move)).toEqual([]);
    expect(getCredits([createPetMove('Ana', 'cat', true)], move)).toMatchObject([{ rule: 'card' }]);
  });
});

test.each([
  ['filled', 'easy', 3, 'ruleNeedsFeature'],
  ['carryOver', 'medium', 2, 'ruleNeedsFeature'],
  ['pairs', 'easy', 3, 'ruleGrade'],
] as const)(
  'refuses %s at grade %s with %i one-to-one categories',
  (rule, grade, categories, code) => {
    const setting = { theme: 'school', categories, items: 4 } as const;
    expect(
      validateOptions({ setting, rule, grade, language: 'en', clueTypes: CLUE_TYPES, decoys: 0 }),
    ).toMatchObject({ error: { code } });
  },
);
