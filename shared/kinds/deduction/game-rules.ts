import { memoize } from '../../core/memoize';
import { isIndex, type ElementIndex, type StoredMove } from '../../core/play';
import type { GameRules } from '../contract';
import { getCellItems, isPairCell, locateItem, type CellMarks } from './cells';
import { BLANK_CARD } from './edit';
import { decodeElement, encodeElement, hasElement, type BoardElement } from './elements';
import type { DeductionMessages } from './messages';
import { toActiveCard, type Card, type Category, type DeductionPuzzle } from './model';
import { isOneToOne } from './multiplicity';
import { listPictureLabels } from './pictures';
import { stripStoryTemplates } from './story/templates';
import { describeUnstatedRules } from './story/unstated-rules';
import { isUnfinishedCard } from './wording/status';
import { SentenceRenderer } from './language/renderer/sentence-renderer';

export interface DeductionPosition {
  /** The cells, trait cells and orders. Implied ×s are not stored, so they vanish with their ○. */
  readonly marks: CellMarks;
  /** The indices of the ticked cards among the playable cards. */
  readonly tickedCards: ReadonlySet<number>;
  /** The category of the row of houses that was last marked. Filling that row is an answer too. */
  readonly houseCategory?: number;
}

/** Sets an element to `holds`, or erases it if that is `undefined`. */
export type MarkMove = BoardElement & {
  readonly holds?: boolean;
  /** Set if a cell is marked in a row of houses: the index of the category of the houses. */
  readonly houseCategory?: number;
};

export type DeductionMove =
  | MarkMove
  /** Toggles the tick on a card, by its index among the cards in play. */
  | { readonly type: 'tick'; readonly cardIndex: number };

export const createMarkMove = (element: ElementIndex, holds: boolean | undefined): MarkMove => ({
  ...decodeElement(element),
  holds,
});

export const createTickMove = (cardIndex: number): DeductionMove => ({ type: 'tick', cardIndex });

const VALUES_BY_TAG = new Map<unknown, boolean | undefined>([
  ['o', true],
  ['x', false],
  ['blank', undefined],
]);

/** Parses `[value, a, b, houseCategory?]`, `['trait', value, item, trait]` or `['order', value, a, b, scale]`. */
function parseMarkMove(stored: StoredMove): MarkMove | undefined {
  const type = stored[0] === 'trait' || stored[0] === 'order' ? stored[0] : 'mark';
  const [tag, ...operands] = type === 'mark' ? stored : stored.slice(1);
  const [first, second] = operands;
  if (!VALUES_BY_TAG.has(tag) || typeof first !== 'number' || typeof second !== 'number')
    return undefined;
  const holds = VALUES_BY_TAG.get(tag);
  const third = operands.at(2);
  if (type === 'trait') return { type, item: first, trait: second, holds };
  const items = [first, second] as const;
  if (type === 'order')
    return typeof third === 'number' ? { type, scale: third, items, holds } : undefined;
  return { type, items, holds, ...(typeof third === 'number' && { houseCategory: third }) };
}

/** Whether the grids between `category` and each other category have all their ○s in `marks`. */
function areGridsFull(
  categories: readonly Category[],
  marks: CellMarks,
  category: number,
): boolean {
  const matches = [...marks].filter(
    ([cell, holds]) =>
      holds &&
      isPairCell(cell) &&
      getCellItems(cell).some((item) => locateItem(categories, item).category === category),
  );
  return matches.length >= categories[0].items.length * (categories.length - 1);
}

/** Returns the enabled cards, without unconfirmed text or disabled assumptions. */
export const getPlayableCards = (puzzle: DeductionPuzzle): Card[] =>
  puzzle.cards
    .filter(({ enabled }) => enabled)
    .map((card) =>
      isUnfinishedCard(card) ? BLANK_CARD : { ...toActiveCard(puzzle, card), heldText: undefined },
    );

function toggleTick(position: DeductionPosition, cardIndex: number): DeductionPosition {
  const tickedCards = new Set(position.tickedCards);
  if (tickedCards.has(cardIndex)) tickedCards.delete(cardIndex);
  else tickedCards.add(cardIndex);
  return { ...position, tickedCards };
}

export const deductionRules: GameRules<
  DeductionPuzzle,
  DeductionPosition,
  DeductionMove,
  DeductionMessages
> = {
  stripAuthorData(authoredPuzzle) {
    const puzzle = stripStoryTemplates(authoredPuzzle);
    const stripComments = <T extends object>(list: readonly T[]): T[] =>
      list.map((element) => ({ ...element, comments: undefined }));
    return {
      ...puzzle,
      ...Object.fromEntries(puzzle.unconfirmedFields?.map((field) => [field, '']) ?? []),
      categories: stripComments(puzzle.categories),
      groups: stripComments(puzzle.groups),
      traits: stripComments(puzzle.traits),
      scales: stripComments(puzzle.scales),
      cards: stripComments(getPlayableCards(puzzle)).map((card) => ({
        ...card,
        claims: stripComments(card.claims),
      })),
      openingComments: [],
      closingComments: [],
    };
  },

  getPuzzleText(puzzle, { language, play, sentences }) {
    // A renderer derives every phrase of the puzzle, which a card with a text does not need.
    const getRenderer = memoize(() => new SentenceRenderer(puzzle, sentences));
    const groups = puzzle.groups.map(({ name, items }) =>
      play.deduction.group(
        name,
        items.map((id) => getRenderer().lexicon.getName(id)),
      ),
    );
    const unstatedRules = describeUnstatedRules(puzzle, language);
    return {
      story: [puzzle.intro, unstatedRules, puzzle.question, ...groups].filter(Boolean),
      rules: puzzle.categories.every(isOneToOne)
        ? play.deduction.rules
        : play.deduction.sharedRules,
      clues: getPlayableCards(puzzle).map((card) => card.text || getRenderer().renderCard(card)),
      pictureLabels: listPictureLabels(puzzle.categories),
    };
  },

  createPosition: () => ({ marks: new Map(), tickedCards: new Set() }),

  isComplete: ({ categories }, { marks, houseCategory }) =>
    areGridsFull(categories, marks, 0) ||
    (houseCategory !== undefined && areGridsFull(categories, marks, houseCategory)),

  applyMove(puzzle, position, move) {
    if (move.type === 'tick') {
      const cardCount = puzzle.cards.filter(({ enabled }) => enabled).length;
      return isIndex(move.cardIndex, cardCount) ? toggleTick(position, move.cardIndex) : undefined;
    }
    const { categories } = puzzle;
    const { houseCategory = position.houseCategory } = move;
    if (!hasElement(puzzle, move)) return undefined;
    if (
      houseCategory !== undefined &&
      !(isIndex(houseCategory, categories.length) && isOneToOne(categories[houseCategory]))
    )
      return undefined;
    const [element, holds] = encodeElement(move, move.holds ?? true);
    const marks = new Map(position.marks);
    if (move.holds === undefined) marks.delete(element);
    else marks.set(element, holds);
    return { ...position, marks, houseCategory };
  },

  isPrivateMove: ({ type }) => type === 'tick',

  invertMove(move, before, current) {
    if (move.type === 'tick') return move;
    const [element, holds] = encodeElement(move, move.holds ?? true);
    const playedValue = move.holds === undefined ? undefined : holds;
    return current.marks.get(element) === playedValue
      ? createMarkMove(element, before.marks.get(element))
      : undefined;
  },

  parseMove(stored) {
    const [tag, cardIndex] = stored;
    if (tag !== 'tick') return parseMarkMove(stored);
    return typeof cardIndex === 'number' ? createTickMove(cardIndex) : undefined;
  },

  serializeMove(move) {
    if (move.type === 'tick') return ['tick', move.cardIndex];
    const tag = move.holds === undefined ? 'blank' : move.holds ? 'o' : 'x';
    if (move.type === 'trait') return ['trait', tag, move.item, move.trait];
    if (move.type === 'order') return ['order', tag, ...move.items, move.scale];
    return [tag, ...move.items, ...(move.houseCategory === undefined ? [] : [move.houseCategory])];
  },
};
