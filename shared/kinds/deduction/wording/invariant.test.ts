// No sequence of edits hands out words that the author has not confirmed against the statements.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickRandom, createRandom } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { PLAYER_MESSAGES } from '../../../messages/player';
import { addRow, addDeclaration, updateDeclaration } from '../declarations';
import {
  addCard,
  BLANK_CARD,
  removeCard,
  setCard,
  setClaims,
  swapCards,
  setCardEnabled,
  updateClaim,
} from '../edit';
import { deductionFormat } from '../format';
import { FORM_GROUPS, createDefaultStatement } from '../statement-forms';
import { listDeclarations } from '../model';
import { setCellName, pasteIntoCategories } from '../paste';
import { deductionRules } from '../game-rules';
import { removeDeclarations } from '../remove-declarations';
import { renameDeclarations } from '../rename-declarations';
import { StatementPrinter } from '../format/statement-printer';
import { range } from '../../../core/lists';
import { VARIANT_COUNT } from '../language/renderer/phrase-picker';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import { createTextAmender } from './amend-text';
import { getCardReader } from './card-reader';
import { confirmCardText, discardCardText } from './edit';
import { reconcileWording } from './reconcile';
import { typeCardText } from './type-text';

const { parse, print } = deductionFormat;
const EXAMPLE_NAMES = ['picnic', 'picnic-ja', 'cafe', 'flats-ja', 'school', 'baseball'];

/**
 * The simulated author's words for a card: its statements and their groups, spelt out with the
 * present names. A text is true of its card exactly if it equals this, independently of `reconcileWording`.
 */
function writeAuthorText(puzzle, { claims }) {
  const printer = new StatementPrinter(puzzle);
  const statements = claims.map(({ statement }) => printer.printStatement(statement)).join(' ; ');
  const groups = puzzle.groups
    .filter(({ id }) => statements.split(/[ (){},]/).includes(printer.getName(id)))
    .map(({ items }) => items.map((id) => printer.getName(id)).join(' , '));
  const qualifiers = puzzle.categories.map(({ id }) => `${printer.getName(id)}.`);
  const text = [statements, ...groups].join(' ; ');
  return `Mine - ${qualifiers.reduce((rest, qualifier) => rest.replaceAll(qualifier, ''), text).replaceAll('"', '')} !`;
}

function createEdits(random) {
  const pickElement = (list) => pickRandom(list, random);
  const createName = () =>
    pickElement(['Zed', 'newt', '林', 'April', '9', '$4.50']) + pickElement(['', 'x', 'yy']);
  const chooseCard = ({ cards }) => random(cards.length);
  const createClaim = (puzzle) => ({
    statement:
      createDefaultStatement(pickElement(FORM_GROUPS.flat()), puzzle) ??
      createDefaultStatement('identity', puzzle),
    assumed: false,
  });
  const chooseCell = ({ categories }) => [
    random(categories.length),
    random(categories[0].items.length + 2),
  ];
  const editCard = (edit) => (puzzle) => {
    const index = chooseCard(puzzle);
    return edit(puzzle, index, puzzle.cards[index]);
  };
  return [
    (puzzle) => addCard(puzzle, BLANK_CARD),
    (puzzle) => swapCards(puzzle, chooseCard(puzzle), chooseCard(puzzle)),
    editCard((puzzle, index) => (puzzle.cards.length > 1 ? removeCard(puzzle, index) : puzzle)),
    editCard((puzzle, index, card) => setCardEnabled(puzzle, index, !card.enabled)),
    editCard((puzzle, index, card) =>
      setClaims(puzzle, index, [...card.claims, createClaim(puzzle)]),
    ),
    editCard((puzzle, index, card) => setClaims(puzzle, index, card.claims.slice(1))),
    editCard((puzzle, index, card) =>
      card.claims.length > 0 ? updateClaim(puzzle, index, 0, createClaim(puzzle)) : puzzle,
    ),
    editCard((puzzle, index, card) =>
      confirmCardText(
        setCard(puzzle, index, typeCardText(puzzle, writeAuthorText(puzzle, card), card)),
        index,
      ),
    ),
    editCard((puzzle, index, card) =>
      card.heldText === writeAuthorText(puzzle, card)
        ? confirmCardText(puzzle, index)
        : discardCardText(puzzle, index),
    ),
    (puzzle) =>
      renameDeclarations(
        puzzle,
        new Map([[pickElement(listDeclarations(puzzle)).id, createName()]]),
      ),
    (puzzle) => setCellName(puzzle, ...chooseCell(puzzle), createName()),
    (puzzle) =>
      pasteIntoCategories(
        puzzle,
        ...chooseCell(puzzle),
        [[createName()], [createName(), createName()]],
        'New',
      ).puzzle,
    addRow,
    (puzzle) => addDeclaration(puzzle, pickElement(['categories', 'groups', 'traits']), 'New'),
    (puzzle) =>
      removeDeclarations(
        puzzle,
        puzzle.categories.map(({ items }) => pickElement(items).id),
      ).puzzle,
    (puzzle) =>
      updateDeclaration(puzzle, pickElement(puzzle.categories).id, {
        wording: { is: `${createName()} {}` },
      }),
    (puzzle) =>
      puzzle.groups.length > 0
        ? updateDeclaration(puzzle, pickElement(puzzle.groups).id, {
            items: [pickElement(puzzle.categories[1].items).id],
          })
        : puzzle,
  ];
}

/** Returns the text that the studio stores after `edit`, made on a board or typed as text. */
function storeEdit(puzzle, edit, isTyped) {
  const editedPuzzle = edit(puzzle);
  if (!isTyped) return print(reconcileWording(puzzle, editedPuzzle));
  return createTextAmender()(puzzle, print(editedPuzzle))
    .toSorted((a, b) => b.from - a.from)
    .reduce(
      (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
      print(editedPuzzle),
    );
}

const createRenderers = (puzzle) =>
  Object.values(PLAYER_MESSAGES).flatMap(({ sentences }) =>
    range(VARIANT_COUNT).map((variant) => new SentenceRenderer(puzzle, sentences, variant)),
  );

const isAllowedText = (puzzle, card, renderers) =>
  ['', writeAuthorText(puzzle, card)].includes(card.text) ||
  renderers.some((renderer) => renderer.renderCard({ ...card, text: '' }) === card.text) ||
  getCardReader(puzzle).findReading(card.text, card.claims) !== undefined;

test.each(EXAMPLE_NAMES)(
  'every card of %s that is handed out is derived, is read as its statements, or is its author’s words for them',
  (name) => {
    const example = unwrap(parse(readFileSync(`examples/${name}.logic`, 'utf8')));
    let heldCount = 0;
    fc.assert(
      fc.property(fc.noShrink(fc.nat()), (seed) => {
        const random = createRandom(seed);
        const edits = createEdits(random);
        const renderer = pickRandom(createRenderers(example), random);
        const cards = example.cards.map((card) =>
          example.groups.length > 0 || random(2)
            ? { ...card, text: writeAuthorText(example, card) }
            : { ...card, text: renderer.renderCard({ ...card, text: '' }) },
        );
        let puzzle = { ...example, cards };
        for (let step = 0; step < 15; step++) {
          const parseResult = parse(storeEdit(puzzle, pickRandom(edits, random), random(3) === 0));
          // The studio rejects an edit after which the text would not parse.
          if (!parseResult.ok || parseResult.value.cards.length === 0) continue;
          puzzle = parseResult.value;
          heldCount += puzzle.cards.filter(({ heldText }) => heldText).length;
          const renderers = createRenderers(puzzle);
          for (const card of deductionRules.stripAuthorData(puzzle).cards) {
            expect(card.heldText).toBeUndefined();
            expect(isAllowedText(puzzle, card, renderers), card.text).toBe(true);
          }
        }
      }),
      { numRuns: 2 },
    );
    expect(heldCount).toBeGreaterThan(5);
  },
);
