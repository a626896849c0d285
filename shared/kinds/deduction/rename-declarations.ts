// Renames declarations, in a puzzle's statements and in its texts.
import { collectReferences } from './references';
import {
  listDeclarations,
  splitAlternatives,
  STORY_FIELDS,
  type Card,
  type Declaration,
  type DeductionPuzzle,
  type Id,
  type Named,
} from './model';
import { TextDeriver } from './wording/text-deriver';
import { requestStoryConfirmation } from './wording/edit';
import { createMeaningReader, isSameMeaning } from './wording/meaning';
import { reconcileWording } from './wording/reconcile';
import { replaceNames } from './wording/replace-names';

type NewNames = ReadonlyMap<Id, string>;

/** Returns `item` without the phrases that do not contain its name, such as `the cellist`. */
function removeFixedPhrases(item: Declaration): Declaration {
  if (!item.wording) return item;
  const entries = Object.entries(item.wording).filter(([, phrase]) =>
    splitAlternatives(phrase).every((alternative) => alternative.includes('{}')),
  );
  return { ...item, wording: Object.fromEntries(entries) };
}

function applyNames(puzzle: DeductionPuzzle, newNames: NewNames): DeductionPuzzle {
  const applyName = <T extends Named>(declaration: T): T => ({
    ...declaration,
    name: newNames.get(declaration.id) ?? declaration.name,
  });
  const { categories, groups, traits, scales } = puzzle;
  return {
    ...puzzle,
    categories: categories.map((category) => ({
      ...applyName(category),
      items: category.items.map((item) =>
        newNames.has(item.id) ? applyName(removeFixedPhrases(item)) : item,
      ),
    })),
    groups: groups.map(applyName),
    traits: traits.map(applyName),
    scales: scales.map(applyName),
  };
}

/** Rewrites the author's texts that certainly mention a renamed item, and holds the ambiguous ones. */
function renameInCards(
  before: DeductionPuzzle,
  after: DeductionPuzzle,
  newNames: NewNames,
): Card[] {
  const previousDeriver = new TextDeriver(before);
  const currentDeriver = new TextDeriver(after);
  const readMeaning = createMeaningReader(after);
  return before.cards.map((originalCard) => {
    const decoy = previousDeriver.findDecoy(originalCard);
    if (decoy) return { ...originalCard, text: currentDeriver.deriveDecoy(decoy) };
    const usedIds = collectReferences(originalCard.claims);
    // A held text may be about other statements, so they are no evidence for it.
    const heldText =
      originalCard.heldText && replaceNames(originalCard.heldText, before, newNames, []).text;
    const card = { ...originalCard, heldText };
    if (previousDeriver.findCardStyle(card)) return card;

    const { text, replacedIds, isDoubtful } = replaceNames(card.text, before, newNames, usedIds);
    if (replacedIds.size === 0) return card;
    // The statements may also use a renamed item that the text calls something else.
    const replacedNames = new Map([...newNames].filter(([id]) => replacedIds.has(id)));
    const textMeaning = createMeaningReader(applyNames(before, replacedNames))(card);
    const isComplete = !isDoubtful && isSameMeaning(textMeaning, readMeaning(card));
    return isComplete ? { ...card, text } : currentDeriver.holdText(card, text);
  });
}

/** Renames the items, categories, groups, traits or scales whose ids are keys of `names`. */
export function renameDeclarations(puzzle: DeductionPuzzle, names: NewNames): DeductionPuzzle {
  const oldNames = new Map(listDeclarations(puzzle).map(({ id, name }) => [id, name]));
  const newNames = new Map([...names].filter(([id, name]) => name !== oldNames.get(id)));
  let renamedPuzzle = applyNames(puzzle, newNames);
  renamedPuzzle = { ...renamedPuzzle, cards: renameInCards(puzzle, renamedPuzzle, newNames) };
  for (const field of STORY_FIELDS) {
    if (field === 'intro' && new TextDeriver(puzzle).findIntroLanguage()) continue;
    const { text, isDoubtful } = replaceNames(puzzle[field], puzzle, newNames, []);
    renamedPuzzle = requestStoryConfirmation(
      { ...renamedPuzzle, [field]: text },
      isDoubtful ? [field] : [],
    );
  }
  return reconcileWording(puzzle, renamedPuzzle);
}
