import { expect, test } from 'vitest';
import { unwrap } from '#shared/core/result';
import { deductionFormat } from '#shared/kinds/deduction/format';
import { learnPhrases } from '#shared/kinds/deduction/language/learning/learn-phrases';
import { ClueParser } from '#shared/kinds/deduction/language/parser/clue-parser';
import { listCandidates } from '#shared/kinds/deduction/language/parser/reading';
import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from '#shared/kinds/deduction/language/sentences';

/** Returns `statements` in the phrases learned from `story` and `texts`. Each must be read back. */
function renderLearned(declarations, story, texts, statements, language) {
  const cards = statements.map((statement) => `clue ""\n  ${statement}`);
  const puzzle = unwrap(deductionFormat.parse([declarations, ...cards].join('\n')));
  const parser = new ClueParser(puzzle);
  const clues = texts.map((text) => ({ text, reading: listCandidates(parser.parse(text))[0] }));
  const learnedPuzzle = learnPhrases(puzzle, clues, story);
  const renderer = new SentenceRenderer(learnedPuzzle, SENTENCE_MESSAGES[language]);
  const learnedParser = new ClueParser(learnedPuzzle);
  return puzzle.cards.map((card) => {
    const sentence = renderer.renderCard(card);
    expect(learnedParser.parse(sentence).ok, sentence).toBe(true);
    return sentence;
  });
}

/** Registers a test for each of `cases`, whose `expected` maps statements to their sentences. */
export function testLearnedPhrases(language, cases) {
  test.each(cases)('$name', ({ declarations, story = '', texts, expected }) => {
    expect(renderLearned(declarations, story, texts, Object.keys(expected), language)).toEqual(
      Object.values(expected),
    );
  });
}
