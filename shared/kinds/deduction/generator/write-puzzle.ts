// Writes the texts of a generated puzzle: its cards, its story and its question.
import { range } from '../../../core/lists';
import { pickRandom, toShuffled, type Random } from '../../../core/random';
import { getLexicon } from '../language/lexicon';
import { VARIANT_COUNT } from '../language/renderer/phrase-picker';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import { SENTENCE_MESSAGES } from '../language/sentences';
import { createCard, getActiveStatements, type Card, type DeductionPuzzle } from '../model';
import { getReferences } from '../references';
import { deriveIntro } from '../story/intro';
import { STORY_MESSAGES } from '../story/messages';
import { fillPlaceholders } from '../story/placeholders';
import { findSoughtItem } from '../story/reveal';
import type { GeneratorPlan } from './plan';

export type WritingOptions = Pick<
  GeneratorPlan,
  'language' | 'readingLevel' | 'keepsSource' | 'decoys'
>;

/** Gives consecutive cards different variants, so that no wording dominates. */
function writeCards(puzzle: DeductionPuzzle, { language }: WritingOptions, random: Random): Card[] {
  const renderers = toShuffled(range(VARIANT_COUNT), random)
    .slice(0, puzzle.cards.length)
    .map((variant) => new SentenceRenderer(puzzle, SENTENCE_MESSAGES[language], variant));
  return puzzle.cards.map((card, index) => ({
    ...card,
    text: renderers[index % renderers.length].renderCard(card),
  }));
}

/** Returns the cards of `puzzle` with decoys at random indices after the first. */
function insertDecoys(
  puzzle: DeductionPuzzle,
  plan: WritingOptions,
  random: Random,
): readonly Card[] {
  const messages = SENTENCE_MESSAGES[plan.language];
  const renderer = new SentenceRenderer(puzzle, messages);
  return toShuffled(messages.decoys, random)
    .slice(0, plan.decoys)
    .map((predicate) =>
      renderer.renderDecoy(pickRandom(puzzle.categories[0].items, random).id, predicate),
    )
    .reduce(
      (cards, text) => cards.toSpliced(1 + random(cards.length), 0, { ...createCard([]), text }),
      puzzle.cards,
    );
}

function writeStory(
  puzzle: DeductionPuzzle,
  { language, readingLevel, keepsSource }: WritingOptions,
): DeductionPuzzle {
  const intro = puzzle.intro || deriveIntro(puzzle, language);
  const messages = STORY_MESSAGES[language];
  const adjustSpacing = (text: string): string =>
    keepsSource ? text : messages.adjustSpacing(text, readingLevel);
  const item = findSoughtItem(puzzle);
  if (!item)
    return {
      ...puzzle,
      intro,
      title: adjustSpacing(puzzle.title),
      question: adjustSpacing(puzzle.question),
    };
  const lexicon = getLexicon(puzzle, SENTENCE_MESSAGES[language]);
  const { isPerson, singular } = lexicon.noun;
  const fillItem = (text: string): string =>
    adjustSpacing(fillPlaceholders(text, { '': item.name }));
  return {
    ...puzzle,
    intro,
    title: fillItem(puzzle.title),
    question:
      fillItem(puzzle.question) ||
      messages.askWho(lexicon.describePhrase(item.id, 'is'), isPerson ? undefined : singular),
    reveal: adjustSpacing(puzzle.reveal) || messages.reveal,
  };
}

/** Returns `draft` with its texts, and without the traits and scales that no card uses. */
export function writePuzzle(
  draft: DeductionPuzzle,
  plan: WritingOptions,
  random: Random,
): DeductionPuzzle {
  const referencedIds = getActiveStatements(draft).flatMap(getReferences);
  const [traits, scales] = [draft.traits, draft.scales].map((list) =>
    list.filter(({ id }) => referencedIds.includes(id)),
  );
  // Every text is written for the final declarations, and so from one lexicon.
  const trimmedDraft = { ...draft, traits, scales };
  const puzzle = { ...trimmedDraft, cards: writeCards(trimmedDraft, plan, random) };
  return writeStory({ ...puzzle, cards: insertDecoys(puzzle, plan, random) }, plan);
}
