import { describe, expect, test } from 'vitest';
import { finish } from '../core/task';
import { DEFINITIONS, KINDS } from '../kinds/registry';
import { drawAnswer } from './answer-key';
import { compareDifficulty } from './difficulty';
import { preparePuzzle } from './prepare-puzzle';

const MARKUP_INJECTION = '</text><script>&\u0001';
const PET_DECLARATIONS = 'category Owner: Ana, Bo, Cy\ncategory Pet: cat, dog, eel\n';
const TEXTS = {
  blocks: 'aab\ncdb\ncdd\na=3 b=4 c=5 d=6',
  numbers: 'numbers: 2 3 7\ntarget: 23',
  deduction: `${PET_DECLARATIONS}clue\n  Ana is cat\nclue\n  Bo is dog`,
};

const prepareText = (kind, text = TEXTS[kind], includesSteps = true) =>
  finish(preparePuzzle({ kind, text, language: 'en', includesSteps })).value;

function renderSvgs(kind, text) {
  const { puzzle, solution } = prepareText(kind, text);
  const { renderSvg } = DEFINITIONS[kind];
  return { boardSvg: renderSvg(puzzle), solutionSvg: renderSvg(puzzle, solution) };
}

test('a puzzle that is prepared without its short solution is otherwise the same', () => {
  const { summary, ...rest } = prepareText('deduction');
  const request = { kind: 'deduction', text: TEXTS.deduction, language: 'en', includesSteps: true };
  expect(summary).toContain('Cy');
  expect(finish(preparePuzzle({ ...request, omitsSummary: true })).value).toEqual(rest);
});

describe('SVG boards', () => {
  const extractTags = (svg) => svg.match(/<[/\w]+/g);

  test.each(KINDS)('a title adds no markup to a picture of %s', (kind) => {
    const [plainSvgs, injectedSvgs] = ['A', MARKUP_INJECTION].map((title) =>
      renderSvgs(kind, `title: ${title}\n${TEXTS[kind]}`),
    );
    for (const svgField of ['boardSvg', 'solutionSvg']) {
      expect(extractTags(injectedSvgs[svgField])).toEqual(extractTags(plainSvgs[svgField]));
      expect(injectedSvgs[svgField]).toContain('&lt;script&gt;&amp;');
      expect(injectedSvgs[svgField]).not.toContain('\u0001');
      expect(injectedSvgs[svgField]).not.toMatch(/NaN|undefined|Infinity/);
    }
  });

  test('nor do the names in a cross table', () => {
    const text = TEXTS.deduction.replace(/Owner|Cy|eel/g, (name) => `"${name}${MARKUP_INJECTION}"`);
    expect(extractTags(renderSvgs('deduction', text).boardSvg)).toEqual(
      extractTags(renderSvgs('deduction').boardSvg),
    );
  });

  test.each([
    ['blocks', /text-anchor="middle">\d/g, 9],
    ['numbers', /= 23/g, 1],
    ['deduction', /<circle/g, 3],
  ])('only the solution of %s shows the answer', (kind, solutionPattern, count) => {
    const { boardSvg, solutionSvg } = renderSvgs(kind);
    expect([boardSvg.match(solutionPattern), solutionSvg.match(solutionPattern).length]).toEqual([
      null,
      count,
    ]);
  });

  test('no Japanese name in a cross table is rotated', () => {
    const { boardSvg } = renderSvgs(
      'deduction',
      'category 選手: 林, 森\ncategory 守備: 投手, 捕手\nclue\n林 is 投手',
    );
    expect(boardSvg).not.toContain('rotate(-90)');
    expect(renderSvgs('deduction').boardSvg).toContain('rotate(-90)');
  });
});

describe('prepared puzzles', () => {
  test('the key gives a table for deduction and a line for numbers', () => {
    expect(drawAnswer(prepareText('deduction')).rows.map(String)).toEqual([
      'Owner,Pet',
      'Ana,cat',
      'Bo,dog',
      'Cy,eel',
    ]);
    expect(drawAnswer(prepareText('numbers')).text).toMatch(/^(2 \+ )?(3 × 7|7 × 3)( \+ 2)? = 23$/);
  });

  test('only a deduction puzzle has a short solution, with or without its steps', () => {
    const { summary, steps } = prepareText('deduction', TEXTS.deduction, false);
    expect([summary, steps]).toEqual([
      expect.stringMatching(/\(clue 1\).*\(clue 2\).*Cy has the eel\.$/),
      [],
    ]);
    expect(prepareText('blocks').summary).toBeUndefined();
  });

  test('worked steps number the cards as the worksheet does', () => {
    const text = TEXTS.deduction.replace('clue', 'clue off\n  Ana is eel\nclue');
    expect(prepareText('deduction', text)).toEqual(prepareText('deduction'));
  });

  test('steps are included only on request, and an unplayable puzzle is refused', () => {
    expect(prepareText('blocks').steps).toHaveLength(9);
    expect(prepareText('blocks', TEXTS.blocks, false).steps).toEqual([]);
    expect(prepareText('deduction', PET_DECLARATIONS)).toBeUndefined();
  });
});

test('difficulty goes by grade, then by effort', () => {
  const sortedPuzzles = [
    { grade: 'easy', effort: 9 },
    { grade: 'easy', effort: 80 },
    { grade: 'hard', effort: 1 },
    { grade: 'search' },
  ];
  expect(sortedPuzzles.toReversed().sort(compareDifficulty)).toEqual(sortedPuzzles);
});
