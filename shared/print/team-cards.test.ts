import { expect, test } from 'vitest';
import { readPdfPages } from '#tests/support/pdf';
import { createPdf } from '#tests/support/typesetter';
import { createRequest, expectWellSet, prepareFile } from '#tests/support/worksheets';
import { range } from '../core/lists';

test('team cards give each team every card, a table, and no answer', async () => {
  const puzzle = prepareFile('examples/baseball.logic');
  const team = range(4).map((seat) => ({
    person: `Pupil ${seat + 1}`,
    hand: range(4).map((index) => 4 * index + seat),
  }));
  const input = { ...createRequest([]).input, puzzle, teams: [team, [], team], readings: [] };
  const pages = await readPdfPages(await createPdf({ name: 'teamCards', input }));
  expectWellSet(pages);
  const [cards, table, ...laterPages] = pages.map(({ text }) => text);
  for (const clue of puzzle.clues) expect(cards).toContain(clue.split(' ').slice(0, 3).join(' '));
  expect(table).toMatch(/Team 1.*Position.*Farrow/);
  expect(laterPages.slice(0, 3).map((text) => /Team \d|Facilitator/.exec(text)[0])).toEqual([
    'Team 3',
    'Team 3',
    'Facilitator',
  ]);
  expect(table).not.toContain(puzzle.summary.slice(0, 20));
});
