// Every sentence that the renderer writes is read back as an equivalent statement.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deductionPuzzles, wideDeductionPuzzles } from '#tests/support/deduction';
import { LANGUAGES } from '../../../core/language';
import { range } from '../../../core/lists';
import { createRandom, toShuffled } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { deductionFormat } from '../format';
import { StatementPrinter } from '../format/statement-printer';
import { ClueSampler } from '../generator/clue-sampler';
import { CLUE_TYPES } from '../generator/options';
import { createCard, READING_LEVELS } from '../model';
import { createTestimony, findRoles } from '../testimony';
import { listReadingLevels, loadTheme } from '../themes/built-in';
import { THEME_NAMES } from '../themes/names';
import { matchClaims } from '../wording/mismatch';
import { getConjuncts } from '../references';
import { comparesWithSelf } from './frame-grammar/select-readings';
import { weakenPairings } from './pairings';
import { ClueParser, MAX_CLUE_LENGTH } from './parser/clue-parser';
import { setOrderSense } from './parser/order-senses';
import { VARIANT_COUNT } from './renderer/phrase-picker';
import { isSuitable } from './renderer/reading-level';
import { SentenceRenderer } from './renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from './sentences';

/** A longer expansion of shared items may have more brackets than the frame grammar accepts. */
const MAX_WIDE_LENGTH = 300;

/** Returns a description of each wording of `cards` that is unread, or has a reading that differs. */
function findFailures(puzzle, cards, language, maxLength = MAX_CLUE_LENGTH) {
  const parser = new ClueParser(puzzle);
  const printer = new StatementPrinter(puzzle);
  const printClaims = (claims) =>
    claims
      .map(
        ({ statement, assumed }) => (assumed ? 'assume ' : '') + printer.printStatement(statement),
      )
      .join('; ');
  const renderers = range(VARIANT_COUNT).map(
    (variant) => new SentenceRenderer(puzzle, SENTENCE_MESSAGES[language], variant),
  );
  const listStatedClaims = ({ claims }) =>
    weakenPairings(
      claims.flatMap(({ statement }) =>
        getConjuncts(statement).map((part) => ({ statement: part, assumed: false })),
      ),
      puzzle.categories,
    ).filter(({ assumed }) => !assumed);
  // `height(Ana) > height(everyone)` is always false, and its sentence means everyone else.
  const isExpressible = (card) =>
    !listStatedClaims(card).some(({ statement }) => comparesWithSelf(statement, puzzle));
  return cards.filter(isExpressible).flatMap((card) =>
    [...new Set(renderers.map((renderer) => renderer.renderCard(card)))].flatMap((text) => {
      if (text.length > maxLength) return [];
      const result = parser.parse(text);
      if (!result.ok)
        return `${text} is unread: ${result.error.reason} ${result.error.spans.map(({ start, end }) => text.slice(start, end)).join('/')}`;
      return result.value
        .filter(
          ({ claims }) =>
            !finish(
              matchClaims(
                puzzle,
                // The wording of a pairing only assumes that its two subjects differ.
                listStatedClaims(card),
                claims.filter(({ assumed }) => !assumed),
              ),
            ),
        )
        .map(
          ({ claims }) =>
            `${text} is read as ${printClaims(claims)}, not ${printClaims(card.claims)}`,
        );
    }),
  );
}

/** Returns cards of the generator's clues for `puzzle`. Every fourth has two statements. */
/** Returns a card of one statement and a card of two. */
function sampleCards(puzzle, random) {
  const solution = puzzle.categories.map(({ items }) => toShuffled(range(items.length), random));
  const sampler = new ClueSampler(puzzle, solution, random);
  function sampleStatement() {
    const statement = sampler.sampleClue(CLUE_TYPES);
    return statement && isSuitable(statement, puzzle.readingLevel) ? statement : sampleStatement();
  }
  return [1, 2].map((statementCount) => createCard(range(statementCount).map(sampleStatement)));
}

function selectItems(theme, itemCount) {
  const categories = theme.categories.map((category) => ({
    ...category,
    items: category.items.slice(0, itemCount),
  }));
  return { ...theme, categories };
}

/** The names that replace those of `deductionPuzzles`, and the phrases that a puzzle may add. */
const VOCABULARIES = {
  en: {
    names: { a: 'Ana', b: 'Bo', c: 'Cy', d: 'Di', n: 'north', e: 'east', s: 'south', w: 'west' },
    phrases: {
      Seat: { is: 'sits in the {} seat', more: 'sits {} to the right of' },
      team: { is: 'plays for the team' },
      keen: { is: 'wears glasses' },
    },
  },
  ja: {
    names: {
      Name: '名前',
      Age: '年齢',
      Seat: '席',
      team: 'チーム',
      keen: '既婚',
      lying: '嘘つき',
      height: '身長',
      a: 'あおい',
      b: 'かいと',
      c: 'さくら',
      d: 'りく',
      Team: '組',
      red: '赤',
      blue: '白',
      Role: '役',
      honest: '正直者',
      liar: 'うそつき',
      Score: '得点',
      Floor: '階',
      n: '北',
      e: '東',
      s: '南',
      w: '西',
    },
    phrases: {
      Seat: { is: '{}の席にすわっている', more: 'より{}右にすわっている' },
      team: { is: 'チームに入っている' },
      keen: { is: 'めがねをかけている' },
    },
  },
};

function applyVocabulary(puzzle, { names, phrases }, hasPhrases) {
  const rename = (declaration) => ({
    ...declaration,
    name: names[declaration.name] ?? declaration.name,
    wording: hasPhrases ? phrases[declaration.name] : undefined,
    ...(declaration.arrangement && { items: declaration.items.map(rename) }),
  });
  const [categories, groups, traits, scales] = [
    puzzle.categories,
    puzzle.groups,
    puzzle.traits,
    puzzle.scales,
  ].map((list) => list.map(rename));
  return { ...puzzle, categories, groups, traits, scales };
}

test.each([
  ['en', 'circular Seat: 1, 2, 3, 4', 'clockwise'],
  ['en', 'circular Seat: W, X, Y, Z', 'left'],
  ['en', 'circular Position: 1st, 2nd, 3rd, 4th', 'behind'],
  ['en', 'ordered Position: 1st, 2nd, 3rd, 4th', 'behind'],
  ['en', 'ordered Floor: 1, 2, 3, 4', 'above'],
  ['en', 'ordered House: 1, 2, 3, 4', 'left'],
  ['ja', 'circular 席: 1, 2, 3, 4', '時計回り'],
  ['ja', 'circular 席: 北, 東, 南, 西', '右'],
  ['ja', 'ordered 階: 1, 2, 3, 4', '上'],
])('in %s, comparisons in `%s` are read back whichever way %s runs', (language, measure, word) => {
  const name = /^\S+ (.+):/.exec(measure)[1];
  const statements = [
    `${name}(a) > ${name}(b)`,
    `${name}(a) <= ${name}(b)`,
    `${name}(a) = ${name}(b) + 1`,
    `between(${name}, a, b, c)`,
  ];
  const cards = statements.map((statement) => `clue ""\n  ${statement}`).join('\n');
  const source = unwrap(deductionFormat.parse(`category Name: a, b, c, d\n${measure}\n${cards}`));
  for (const direction of ['more', 'less']) {
    const sense = { word, measure: source.categories[1].id, direction };
    const puzzle = setOrderSense(applyVocabulary(source, VOCABULARIES[language], false), sense);
    expect(findFailures(puzzle, puzzle.cards, language)).toEqual([]);
  }
});

describe.each(LANGUAGES)('in %s', (language) => {
  test.each(THEME_NAMES)('the clues of the theme %s are read back at each level', (name) => {
    const random = createRandom(THEME_NAMES.indexOf(name));
    const theme = selectItems(loadTheme(name, language), 4);
    for (const readingLevel of listReadingLevels(theme)) {
      const puzzle = { ...theme, readingLevel };
      expect(findFailures(puzzle, sampleCards(puzzle, random), language)).toEqual([]);
    }
  });

  test.each(READING_LEVELS)('any statement is read back at the level %s', (readingLevel) => {
    fc.assert(
      fc.property(deductionPuzzles, fc.boolean(), ({ text }, hasPhrases) => {
        const samplePuzzle = { ...unwrap(deductionFormat.parse(text)), readingLevel };
        const puzzle = applyVocabulary(samplePuzzle, VOCABULARIES[language], hasPhrases);
        expect(findFailures(puzzle, puzzle.cards, language)).toEqual([]);
      }),
      { numRuns: 6, seed: READING_LEVELS.indexOf(readingLevel) },
    );
  });

  test.each(READING_LEVELS)(
    'shared items and testimony are read back at the level %s',
    (readingLevel) => {
      fc.assert(
        fc.property(wideDeductionPuzzles, fc.boolean(), ({ text }, hasPhrases) => {
          const source = `trait lying\n${text}`;
          const samplePuzzle = { ...unwrap(deductionFormat.parse(source)), readingLevel };
          const puzzle = applyVocabulary(samplePuzzle, VOCABULARIES[language], hasPhrases);
          const testimonies = puzzle.cards.map(({ claims: [{ statement }] }, index) => {
            const speaker = puzzle.categories[0].items[index % 3].id;
            return createCard([
              createTestimony({ speaker, content: statement }, findRoles(puzzle)),
            ]);
          });
          const cards = [...puzzle.cards, ...testimonies];
          expect(findFailures(puzzle, cards, language, MAX_WIDE_LENGTH)).toEqual([]);
        }),
        { numRuns: 3, seed: READING_LEVELS.indexOf(readingLevel) },
      );
    },
  );
});
