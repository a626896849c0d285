import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result';
import { finish } from '../../../core/task';
import { solveDeduction } from '../check';
import { readProse } from '../language/prose/read-prose';
import { splitProse } from '../language/prose/split-prose';
import { findDifferingRows, readPrintedAnswer } from './printed-answer';

const ENGLISH = `Name: Ana, Bo, Cy
Pet: cat, dog, snake
Floor: 1, 2, 3

1. Ana has the cat and lives on floor 2.
2. Bo has the dog and lives below Ana.
`;

const JAPANESE = `名前：青木、井上、上田
ペット：犬、猫、金魚
階：1階、2階、3階

1. 青木さんは犬を飼っていて、2階に住んでいる。
2. 井上さんは猫を飼っていて、1階に住んでいる。
`;

test.each([
  [ENGLISH, 'Answer:\nAna - cat - 2\nBo - dog - 1\nCy - snake - 3', 3, []],
  [ENGLISH, 'Answer: Ana, cat, 2; Bo, snake, 1; Cy, dog, 3', 3, ['Bo snake 1', 'Cy dog 3']],
  [ENGLISH, 'Solution\n| Ana | cat | 2 |\n| Bo | dog | 3 |', 2, ['Bo dog 3']],
  [ENGLISH, 'Solution\nName\tAna\tBo\tCy\nPet\tcat\tsnake\tdog', 3, ['Bo snake', 'Cy dog']],
  [
    ENGLISH,
    "Solution\nCy isn't the cat owner. Ana has the cat, Bo the dog and Cy the snake.",
    3,
    [],
  ],
  [ENGLISH, 'The answer is: Cy has the dog.', 1, ['Cy dog']],
  [ENGLISH, 'Answer: see page 12.', 0, []],
  [JAPANESE, '【答え】\n青木：犬、2階\n井上：猫、1階\n上田：金魚、3階', 3, []],
  [JAPANESE, '答え：青木さんは猫、井上さんは犬、上田さんは金魚です。', 3, ['青木 猫', '井上 犬']],
])(
  '%# the printed answer is compared with the solution',
  (text, answer, rowCount, expectedDifferences) => {
    const draft = unwrap(splitProse(`${text}\n${answer}`));
    const { puzzle } = unwrap(finish(readProse(draft)));
    expect(puzzle.cards).toHaveLength(2);
    const rows = readPrintedAnswer(puzzle, draft.notes);
    expect(rows).toHaveLength(rowCount);
    const [solution] = finish(solveDeduction(puzzle)).solutions;
    const differingRows = findDifferingRows(puzzle.categories, solution, rows);
    expect(differingRows.map(({ names }) => names.join(' '))).toEqual(expectedDifferences);
  },
);
