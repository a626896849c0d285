// Reads the clues of a draft, and builds its puzzle.
import { catchParseError, type ParseResult } from '../../../../core/parse-error';
import { err, ok } from '../../../../core/result';
import type { Task } from '../../../../core/task';
import { normalizeIdentifier } from '../../../../text/names';
import { deductionFormat } from '../../format';
import { listMeasures, type Card, type DeductionPuzzle } from '../../model';
import { areSpacedForChild } from '../ja/learning/reading-level';
import { learnPhrases } from '../learning/learn-phrases';
import { ClueParser } from '../parser/clue-parser';
import { confirmLinks } from '../parser/link-checker';
import { setOrderSense } from '../parser/order-senses';
import type { Link, OrderSense } from '../parser/reading';
import { chooseSenses } from './choose-senses';
import type {
  ClueResult,
  DraftClue,
  ProseDraft,
  ProseResult,
  SenseDecision,
  StoryFact,
} from './draft';
import { declareDraft, inferMeasures } from './infer-measures';
import { findStoryLinks, findSupportedLinks } from './link-evidence';
import { getReadings, parseClues, type ParsedClue } from './parse-clues';
import { countWithinBudget, dropFalseAssumptions, rankReadings } from './solver-evidence';
import { findSolvingLinks } from './solving-links';
import { findPossibleFacts } from './story-facts/find-facts';
import { findStorySenses } from './story-senses';

type SourcedSense = OrderSense & Pick<SenseDecision, 'source'>;

/** Drops the senses whose measure has been renamed, removed or made unordered. */
function resolveAuthorSenses({ senses }: ProseDraft, puzzle: DeductionPuzzle): SourcedSense[] {
  const measures = listMeasures(puzzle);
  return senses.flatMap((sense) => {
    const measure = measures.find(
      ({ name }) => normalizeIdentifier(name) === normalizeIdentifier(sense.measure),
    );
    return measure ? { ...sense, measure: measure.id, source: 'author' } : [];
  });
}

const listAuthorLinks = (draft: ProseDraft, { categories }: DeductionPuzzle): Link[] =>
  draft.categories.flatMap(({ links = [] }, index) =>
    links.map((word) => ({ word, id: categories[index].id })),
  );

interface ParsedPuzzle {
  readonly puzzle: DeductionPuzzle;
  readonly clues: readonly ParsedClue[];
}

/** Stores `links` in the puzzle of `parsed`, and parses its `texts` again if there are any. */
function* applyLinks(
  parsed: ParsedPuzzle,
  texts: readonly string[],
  links: readonly Link[],
): Task<ParsedPuzzle> {
  if (links.length === 0) return parsed;
  const puzzle = confirmLinks(parsed.puzzle, links);
  return { puzzle, clues: yield* parseClues(puzzle, texts) };
}

/** Parses `texts`, and stores in `puzzle` the links that `story`, several of them or the solver support. */
function* parseWithLinks(
  puzzle: DeductionPuzzle,
  story: string,
  texts: readonly string[],
): Task<ParsedPuzzle> {
  const clues = yield* parseClues(puzzle, texts);
  const links = findSupportedLinks(puzzle, story, texts, clues);
  const linked = yield* applyLinks({ puzzle, clues }, texts, links);
  return yield* applyLinks(linked, texts, yield* findSolvingLinks(linked.puzzle, linked.clues));
}

function* createClueResults(
  puzzle: DeductionPuzzle,
  clues: readonly ParsedClue[],
  chosenKeys: readonly (string | undefined)[],
): Task<ClueResult[]> {
  const readingsByClue = clues.map(getReadings);
  const results: ClueResult[] = [];
  for (const [index, clue] of clues.entries()) {
    if (!clue.ok) {
      results.push({ status: 'unread', ...clue.error });
      continue;
    }
    const readings = yield* rankReadings(puzzle, readingsByClue, index);
    const chosenIndex =
      readings.length === 1 ? 0 : readings.findIndex(({ key }) => key === chosenKeys[index]);
    results.push(
      chosenIndex < 0
        ? { status: 'ambiguous', readings }
        : { status: 'read', readings, chosenIndex },
    );
  }
  return results;
}

function createClueCard(
  text: string,
  clue: ClueResult,
  { usesAssumptions = true }: DraftClue,
): Card {
  if (clue.status !== 'read') return { text, enabled: true, claims: [], isDraft: true };
  const claims = clue.readings[clue.chosenIndex].claims.filter(
    ({ assumed }) => usesAssumptions || !assumed,
  );
  return { text, enabled: true, claims };
}

/** Returns the decisions among `senses` whose reversal would change the reading of a clue. */
function* describeDecisions(
  puzzle: DeductionPuzzle,
  texts: readonly string[],
  clues: readonly ParsedClue[],
  senses: readonly SourcedSense[],
): Task<SenseDecision[]> {
  const decisions: SenseDecision[] = [];
  // A later sense overrides an earlier one for the same words.
  const claimedIndices = new Set<string>();
  for (const sense of senses.toReversed()) {
    const direction = sense.direction === 'more' ? 'less' : 'more';
    const reversedClues = yield* parseClues(setOrderSense(puzzle, { ...sense, direction }), texts);
    const clueIndices = clues.flatMap((clue, index) =>
      getReadings(clue).at(0)?.key === getReadings(reversedClues[index]).at(0)?.key ? [] : index,
    );
    const key = `${sense.measure} ${clueIndices.join()}`;
    const measure = [...puzzle.categories, ...puzzle.scales].find(({ id }) => id === sense.measure);
    if (measure && clueIndices.length > 0 && !claimedIndices.has(key))
      decisions.unshift({ ...sense, measure: measure.name, measureId: measure.id, clueIndices });
    claimedIndices.add(key);
  }
  return decisions;
}

/**
 * Returns the sentences to ask the author about. Those that are merely unaccounted for are included
 * only if they may be why `puzzle` has no unique solution, which an unread clue would also explain.
 */
function* findUndecidedFacts(draft: ProseDraft, puzzle: DeductionPuzzle): Task<StoryFact[]> {
  const possibleFacts = yield* findPossibleFacts(
    { ...draft, categories: puzzle.categories },
    new ClueParser(puzzle),
  );
  const facts = possibleFacts.filter(
    ({ sentence }) => !draft.dismissedSentences?.includes(sentence),
  );
  const likelyFacts = facts.filter(({ evidence }) => evidence !== 'unaccounted');
  const hasUnreadClue = puzzle.cards.some(({ isDraft, text }) => isDraft && text !== '');
  if (hasUnreadClue || likelyFacts.length === facts.length) return likelyFacts;
  return (yield* countWithinBudget(puzzle)) === 1 ? likelyFacts : facts;
}

const toOneLine = (text: string): string => text.replace(/\s*[\r\n\u2028\u2029]\s*/g, ' ').trim();

/** Fails if the categories of `draft` are not those of a valid puzzle, or the puzzle exceeds a limit. */
export function* readProse(draft: ProseDraft): Task<ParseResult<ProseResult>> {
  const validation = catchParseError(() => declareDraft(draft));
  if (!validation.ok) return validation;
  const texts = draft.clues.map(({ text }) => toOneLine(text));
  const declarations = yield* inferMeasures(draft);
  const story = `${draft.intro} ${draft.question}`;
  const storySenses = findStorySenses(story, declarations);
  const statedSenses = [
    ...storySenses.map((sense): SourcedSense => ({ ...sense, source: 'story' })),
    ...resolveAuthorSenses(draft, declarations),
  ];
  const { puzzle: statedDeclarations, clues: statedClues } = yield* parseWithLinks(
    confirmLinks(statedSenses.reduce(setOrderSense, declarations), [
      ...findStoryLinks(declarations, story),
      ...listAuthorLinks(draft, declarations),
    ]),
    `${draft.title}. ${story}`,
    texts,
  );

  const chosenKeys = draft.clues.map(({ chosenKey }) => chosenKey);
  const chosenSenses = yield* chooseSenses(statedDeclarations, texts, statedClues, chosenKeys);
  const solverSenses = chosenSenses.map((sense): SourcedSense => ({ ...sense, source: 'solver' }));
  const finalDeclarations = solverSenses.reduce(setOrderSense, statedDeclarations);
  const parsedClues =
    solverSenses.length > 0 ? yield* parseClues(finalDeclarations, texts) : statedClues;

  const clues = yield* createClueResults(finalDeclarations, parsedClues, chosenKeys);
  const readClues = clues.flatMap((clue, index) =>
    clue.status === 'read' ? { text: texts[index], reading: clue.readings[clue.chosenIndex] } : [],
  );
  // A clue that is not read still shows the titles of its names.
  const otherTexts = texts.filter((_, index) => clues[index].status !== 'read');
  const leveledDeclarations: DeductionPuzzle = areSpacedForChild(texts)
    ? { ...finalDeclarations, readingLevel: 'child' }
    : finalDeclarations;
  const assumingPuzzle = {
    ...learnPhrases(leveledDeclarations, readClues, [story, ...otherTexts].join(' ')),
    title: toOneLine(draft.title),
    intro: toOneLine(draft.intro),
    question: toOneLine(draft.question),
    cards: clues.map((clue, index) => createClueCard(texts[index], clue, draft.clues[index])),
    closingComments: draft.notes,
  };
  const hasAuthorChoice = draft.clues.some(({ usesAssumptions }) => usesAssumptions !== undefined);
  const puzzle = hasAuthorChoice ? assumingPuzzle : yield* dropFalseAssumptions(assumingPuzzle);
  // The format has limits of its own, such as the length of the story.
  const storedPuzzle = deductionFormat.parse(deductionFormat.print(puzzle));
  if (!storedPuzzle.ok) return err({ ...storedPuzzle.error, line: 1, column: 1 });
  const senses = yield* describeDecisions(puzzle, texts, parsedClues, [
    ...statedSenses,
    ...solverSenses,
  ]);
  const storyFacts = yield* findUndecidedFacts(draft, puzzle);
  return ok({ puzzle, clues, senses, storyFacts });
}
