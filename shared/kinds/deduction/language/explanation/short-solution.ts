// One paragraph like a magazine's answer page. The pupils' page does not load it.
import type { Language } from '../../../../core/language';
import type { DeductionMessages } from '../../messages';
import { createItemSet, type Assignment, type DeductionPuzzle, type Id } from '../../model';
import type { Step } from '../../reasoning/step';
import { getReveal } from '../../story/reveal';
import { createShortFrames as en } from '../en/short-frames';
import { createShortFrames as ja } from '../ja/short-frames';
import type { Lexicon } from '../lexicon';
import { SentenceRenderer } from '../renderer/sentence-renderer';
import type { Fact } from './argument';
import type { ArgumentWriterFactory } from './argument-writer';
import { createFact, createFacts, withoutCitations } from './facts';
import type { ShortFrames } from './short-frames';
import type { Passage } from './passages';
import { createPairing } from './reader-model';
import { isHardStep } from './route';
import { planShortSolution, type Limits } from './short-plan';

const FRAME_FACTORIES: Readonly<Record<Language, (renderer: SentenceRenderer) => ShortFrames>> = {
  en,
  ja,
};

const MAX_WORD_COUNT = 300;

/** The most words of the answer that count towards `MAX_WORD_COUNT`, since a large grid's has more. */
const MAX_COUNTED_ANSWER_WORDS = 70;

/** The most words in a paragraph that argues more steps than its key. */
const MAX_ARGUED_WORD_COUNT = 280;

/** The most words in a paragraph that goes on arguing only to end with fewer clues. */
const MAX_EXTENDED_WORD_COUNT = 220;

/** The most steps in a solution whose paragraph may have room to argue more than its key. */
const MAX_ARGUED_STEP_COUNT = 25;

/** The most clues that are a pointer to the rest of the grid. More are most of the puzzle's. */
const MAX_POINTER_CARDS = 3;

/** The most hard steps that clue numbers alone stand for. With more, the text counts the steps. */
const MAX_REST_HARD_STEPS = 2;

const FULL_LIMITS: Limits = {
  findingCount: 20,
  lastFindingCount: 8,
  arguedCount: 10,
  restCardCount: 4,
};

/** The limits that are tried in turn, until the paragraph is short enough. */
const LIMITS: readonly Limits[] = [
  FULL_LIMITS,
  { ...FULL_LIMITS, lastFindingCount: 2 },
  { ...FULL_LIMITS, lastFindingCount: 2, arguedCount: 3 },
  ...[20, 14, 9, 4].map((findingCount) => ({ ...FULL_LIMITS, findingCount, arguedCount: 0 })),
];

const hasVagueRest = (passages: readonly Passage[]): boolean =>
  passages.some(
    (passage) => passage.type === 'rest' && passage.citations.length > MAX_POINTER_CARDS,
  );

/** Returns the items of each individual, with the name first. */
function listAnswer(
  { categories }: DeductionPuzzle,
  solution: Assignment,
  lexicon: Lexicon,
): Id[][] {
  const nameIndex = Math.max(
    categories.findIndex((category) => category === lexicon.nameCategory),
    0,
  );
  return categories[nameIndex].items.map((_, nameItem) => {
    const individual = solution[nameIndex].indexOf(nameItem);
    const ids = categories.map(({ items }, index) => items[solution[index][individual]].id);
    return [ids[nameIndex], ...ids.toSpliced(nameIndex, 1)];
  });
}

const toFacts = ([subject, ...items]: readonly Id[]): Fact[] =>
  items.map((item) =>
    createFact({
      type: 'is',
      subject: createItemSet(subject),
      negated: false,
      target: createItemSet(item),
    }),
  );

/**
 * Returns the facts of `rows` by individual, or by item if every category but the names has shared
 * items. The latter omits the category of `revealedItem`, unless it is the only one.
 */
function groupAnswer(rows: readonly Id[][], lexicon: Lexicon, revealedItem?: Id): Fact[][] {
  const categories = rows[0].slice(1).map((item) => lexicon.getCategory(item));
  if (!categories.every(({ items }) => items.some(({ id }) => lexicon.isShared(id))))
    return rows.map(toFacts);
  const items = categories
    .map((category) => category.items.map(({ id }) => id))
    .filter((ids) => categories.length === 1 || !ids.some((id) => id === revealedItem))
    .flat();
  const marks = items.flatMap((item) =>
    rows.flatMap((row) => (row.includes(item) ? createPairing(row[0], item, true) : [])),
  );
  return createFacts(withoutCitations(marks), lexicon).map((fact) => [fact]);
}

function writePassages(
  passages: readonly Passage[],
  lexicon: Lexicon,
  frames: ShortFrames,
  writer: ReturnType<ArgumentWriterFactory>,
): string[] {
  const texts = passages.map((passage, index) => {
    if (passage.type === 'argument') return writer.write(passage.sentences);
    if (passage.type === 'route') return frames.route(passage.findings, index === 0);
    if (passage.type === 'key') return frames.key(passage.key);
    if (passage.type === 'rest' && passage.steps.filter(isHardStep).length <= MAX_REST_HARD_STEPS)
      return frames.rest(passage.citations.map(({ card }) => `${card + 1}`));
    const { steps } = passage;
    const isLast = passage.type === 'rest' || passage.isLast;
    const guessCount = steps.filter(({ rule }) => rule === 'guess').length;
    const hypotheses = steps.flatMap(({ reason }) =>
      reason.type === 'suppose'
        ? createFacts(withoutCitations([reason.refutation.hypothesis]), lexicon)
        : [],
    );
    return frames.gap({ stepCount: steps.length, guessCount, hypotheses, isLast });
  });
  const keyIndex = passages.findIndex(({ type }) => type === 'key');
  const keyPassage = passages.at(keyIndex);
  const argument = passages.at(keyIndex + 1);
  const mergedText =
    keyPassage?.type === 'key' &&
    argument?.type === 'argument' &&
    frames.mergeKey?.(keyPassage.key, argument.sentences[0], texts[keyIndex + 1]);
  return mergedText ? texts.toSpliced(keyIndex, 2, mergedText) : texts;
}

/** Returns the short solution for `steps`: the key step, the other ○s that fit, and the answer. */
export function writeShortSolution(
  puzzle: DeductionPuzzle,
  solution: Assignment,
  steps: readonly Step[],
  messages: DeductionMessages,
): string {
  const renderer = new SentenceRenderer(puzzle, messages.sentences);
  const { lexicon } = renderer;
  const createFrames = FRAME_FACTORIES[messages.language];
  const frames = createFrames(renderer);
  const rows = listAnswer(puzzle, solution, lexicon);
  const reveal = getReveal(puzzle, solution);
  const answer =
    frames.proseAnswer(groupAnswer(rows, lexicon, reveal ? puzzle.sought : undefined)) ??
    frames.answer(rows);
  const ending = messages.sentences.paragraph([answer, ...(reveal ? [reveal] : [])]);
  const endingWordCount = Math.min(frames.countWords(ending), MAX_COUNTED_ANSWER_WORDS);
  const write = (passages: readonly Passage[]): string[] =>
    writePassages(
      passages,
      lexicon,
      createFrames(renderer),
      messages.deductionSteps.createWriter(renderer, true),
    );
  const countWords = (texts: readonly string[]): number =>
    frames.countWords(messages.sentences.paragraph(texts)) + endingWordCount;
  let texts: string[] = [];
  for (const limits of LIMITS) {
    if (limits.arguedCount > 0 && steps.length > MAX_ARGUED_STEP_COUNT) continue;
    const passages = planShortSolution(lexicon, puzzle, steps, limits);
    if (limits === FULL_LIMITS && hasVagueRest(passages)) {
      // The hard steps in that rest are argued too, if there is room.
      texts = write(planShortSolution(lexicon, puzzle, steps, { ...limits, restCardCount: 2 }));
      if (countWords(texts) <= MAX_EXTENDED_WORD_COUNT) break;
    }
    texts = write(passages);
    if (countWords(texts) <= (limits.arguedCount > 0 ? MAX_ARGUED_WORD_COUNT : MAX_WORD_COUNT))
      break;
  }
  return messages.sentences.paragraph([...texts, ending]);
}
