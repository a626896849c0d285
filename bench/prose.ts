import { existsSync } from 'node:fs';
import { LANGUAGES, type Language } from '#shared/core/language';
import { sum } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { solveDeduction } from '#shared/kinds/deduction/check';
import { ClueParser } from '#shared/kinds/deduction/language/parser/clue-parser';
import type { ProseResult } from '#shared/kinds/deduction/language/prose/draft';
import { readProse } from '#shared/kinds/deduction/language/prose/read-prose';
import { splitProse } from '#shared/kinds/deduction/language/prose/split-prose';
import { getSolutionNames } from '#shared/kinds/deduction/model';
import { getCasePath, readCaseText } from './inputs';
import { measureAfterWarmUp, measureCall, type Benchmark, type Measurement } from './measurement';

/** For each individual, its item in each category. */
type AnswerKey = readonly Readonly<Record<string, string>>[];

interface ProseCase {
  readonly text: string;
  readonly solution: AnswerKey;
}

interface GridPuzzleRecord {
  readonly intro: string;
  readonly categories: Readonly<Record<string, readonly string[]>>;
  readonly clues: readonly string[];
  readonly solution: AnswerKey;
}

/** Its text is the publisher's, so only a directory that `HITOTSU_CASES` names can have it. */
const GRID_PUZZLE_FILE = 'prose/gridpuzzle.jsonl';

function readDocumentCases(namePrefix = ''): ProseCase[] {
  const answers = JSON.parse(readCaseText('prose/answers.json')) as Record<
    string,
    { solution: AnswerKey }
  >;
  return Object.entries(answers)
    .filter(([name]) => name.startsWith(namePrefix))
    .map(([name, { solution }]) => ({ text: readCaseText(`prose/${name}.txt`), solution }));
}

/** Model-written puzzles that no test uses, so that they measure how the grammars generalize. */
const FRESH_FILE = 'prose/fresh.jsonl';

const readFreshCases = (language: Language): ProseCase[] =>
  readCaseText(FRESH_FILE)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as ProseCase & { language: Language })
    .filter((freshCase) => freshCase.language === language);

function readGridPuzzleCases(): ProseCase[] {
  const lines = readCaseText(GRID_PUZZLE_FILE).trim().split('\n');
  return lines.map((line) => {
    const { intro, categories, clues, solution } = JSON.parse(line) as GridPuzzleRecord;
    const categoryLines = Object.entries(categories).map(
      ([name, items]) => `${name}: ${items.join(', ')}`,
    );
    const clueLines = clues.map((clue, index) => `${index + 1}. ${clue}`);
    return { text: [intro, '', ...categoryLines, '', ...clueLines].join('\n'), solution };
  });
}

const importProse = (text: string): ProseResult =>
  unwrap(finish(readProse(unwrap(splitProse(text)))));

const getRowsKey = (rows: readonly (readonly string[])[]): string =>
  rows
    .map((row) => row.toSorted().join('\t').normalize('NFKC'))
    .sort()
    .join('\n');

/** Returns `undefined` unless every clue is read and the solution is unique. */
function matchesKey({ puzzle, clues }: ProseResult, solution: AnswerKey): boolean | undefined {
  const { verdict, solutions } = finish(solveDeduction(puzzle));
  if (verdict !== 'unique' || clues.some(({ status }) => status !== 'read')) return undefined;
  return (
    getRowsKey(getSolutionNames(puzzle.categories, solutions[0])) ===
    getRowsKey(solution.map((row) => Object.values(row)))
  );
}

function measureImport(cases: readonly ProseCase[]): Measurement {
  const results = cases.map(({ text }) => importProse(text));
  const matches = results.map((result, index) => matchesKey(result, cases[index].solution));
  const getPercentage = (flags: readonly unknown[]): number =>
    (100 * sum(flags.map((flag) => Number(flag === true)))) / flags.length;
  return {
    times: measureAfterWarmUp(cases, 3, ({ text }) => importProse(text)),
    notes: {
      '% of puzzles match their keys': getPercentage(matches),
      '% of clues read': getPercentage(
        results.flatMap(({ clues }) => clues.map(({ status }) => status === 'read')),
      ),
      'wrong unique answers': matches.filter((isMatch) => isMatch === false).length,
    },
  };
}

function measureClueParsing(): Measurement {
  const clues = readDocumentCases().flatMap((proseCase) => {
    const { puzzle } = importProse(proseCase.text);
    const parser = new ClueParser(puzzle);
    return puzzle.cards.map(({ text }) => ({ parser, text }));
  });
  return { times: measureAfterWarmUp(clues, 5, ({ parser, text }) => parser.parse(text)) };
}

/** Repeated to the size limit, these make the splitter's patterns backtrack. */
const REPEATED_FRAGMENTS = [
  'a',
  '(',
  '"',
  'a, ',
  'A, ',
  'あ、',
  '亜、',
  '誰',
  '1. ',
  '① ',
  'A. ',
  'a: ',
];

function measureLongDocuments(): Measurement {
  const texts = REPEATED_FRAGMENTS.map(
    (fragment) =>
      `Name: Ana, Bo\nPet: cat, dog\n${`${fragment.repeat(11_000 / fragment.length)}x\n`.repeat(4)}`,
  );
  return { times: texts.map((text) => measureCall(() => splitProse(text))) };
}

const GRID_PUZZLE_BENCHMARK: Benchmark = {
  title: 'prose: import GridPuzzle',
  measure: () => measureImport(readGridPuzzleCases()),
};

const FRESH_BENCHMARKS = LANGUAGES.map((language): Benchmark => ({
  title: `prose: import fresh puzzles (${language})`,
  measure: () => measureImport(readFreshCases(language)),
}));

export const PROSE_BENCHMARKS: Benchmark[] = [
  { title: 'prose: parse one clue', target: { worst: 16 }, measure: measureClueParsing },
  { title: 'prose: import English', measure: () => measureImport(readDocumentCases('en')) },
  { title: 'prose: import Japanese', measure: () => measureImport(readDocumentCases('ja')) },
  { title: 'prose: split 44,000 repetitive characters', measure: measureLongDocuments },
  ...(existsSync(getCasePath(FRESH_FILE)) ? FRESH_BENCHMARKS : []),
  ...(existsSync(getCasePath(GRID_PUZZLE_FILE)) ? [GRID_PUZZLE_BENCHMARK] : []),
];
