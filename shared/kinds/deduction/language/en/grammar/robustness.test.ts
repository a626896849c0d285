import { expect, test } from 'vitest';
import { countValidReadings } from '#tests/support/valid-readings';
import { createRandom, pickRandom } from '../../../../../core/random';
import { range } from '../../../../../core/lists';
import { unwrap } from '../../../../../core/result';
import { deductionFormat } from '../../../format';
import { ClueParser, MAX_CLUE_LENGTH } from '../../parser/clue-parser';

const puzzle = unwrap(
  deductionFormat.parse(`category Name: Ana, Bo, Cy, May
category Pet: cat, dog, "sea horse", constructor
ordered House: 1, 2, 3, 4
ordered Time: "9:00", "9:30", "10:00", "10:30"
ordered Price: "$1", "$2", "$3", "$4"
group mammals: cat, dog
trait married
scale height`),
);
const parser = new ClueParser(puzzle);

const CLUES = [
  'Ana has the cat.',
  'Bo, who is not married, lives two houses to the left of the person with the dog.',
  'Of Ana and the cat owner, one paid $2 and the other arrived at 9:30.',
  'Neither Cy nor the one in house 3 is taller than May.',
  'If Ana arrived half an hour before Bo, then exactly two people paid more than Cy.',
  'Everyone except Bo has either a sea horse or one of the mammals, but not both.',
  'There is one house between Ana and Bo, and neither of them is at the end.',
  'Cy said, "I paid twice as much as the dog owner, but May did not."',
];
const WORDS = CLUES.flatMap((clue) => clue.split(' '));
const ODD_WORDS = ['0', '1e9', '99999999999999999999', '1/0', '-3', '½', '🐈', '\ud83d', "'", '('];

/** Returns one of `CLUES` after a few random insertions, deletions and replacements. */
function mutateClue(random) {
  const words = pickRandom(CLUES, random).split(' ');
  for (let count = random(4); count >= 0; count--) {
    const insertion = range(random(3)).map(() =>
      pickRandom(random(8) === 0 ? ODD_WORDS : WORDS, random),
    );
    words.splice(random(words.length + 1), random(2), ...insertion);
  }
  return words.join(' ');
}

test('a mutated clue gets a valid reading, or spans within its text', () => {
  const random = createRandom(16);
  const texts = range(100).map(() => mutateClue(random));
  expect(countValidReadings(puzzle, texts)).toBeGreaterThan(10);
}, 30_000);

test.each([
  'Ana, ',
  'Ana and ',
  'the cat or ',
  'the one who is next to ',
  'the person with the cat in ',
  'Ana has the cat and ',
  'Ana is older than Bo, who ',
  '(',
  'it is not true that ',
  'very ',
  '1 ',
  "Ana's ",
])('a clue that repeats %j up to the length limit is answered before the timeout', (phrase) => {
  const count = Math.floor((MAX_CLUE_LENGTH - 20) / phrase.length);
  expect(() => parser.parse(`${phrase.repeat(count)}Bo has the dog.`)).not.toThrow();
});

test.each(['not', 'almost', 'unless', 'three'])(
  'inserting %j anywhere never leaves the reading as it was',
  (word) => {
    for (const clue of CLUES) {
      const { claims } = unwrap(parser.parse(clue))[0];
      const words = clue.split(' ');
      for (const index of range(words.length)) {
        const text = words.toSpliced(index, 0, word).join(' ');
        const result = parser.parse(text);
        if (result.ok) expect(result.value[0].claims, text).not.toEqual(claims);
      }
    }
  },
);

test('a reading marks the phrases from which the lexicon learns', () => {
  const text = 'The person who adopted the cat paid $1 more than Bo.';
  const [{ usages }] = unwrap(parser.parse(text));
  const getText = (span) => span && text.slice(span.start, span.end);
  expect(usages.map((usage) => [usage.key, getText(usage), getText(usage.placeholder)])).toEqual([
    ['is', 'adopted the cat', 'cat'],
    ['who', 'The person who adopted the cat', 'cat'],
    ['more', 'paid $1 more than', '$1'],
  ]);
});
