// Uses the solver as evidence for the sense of a comparison word that the grammar leaves in doubt.
import { groupBy } from '../../../../core/lists';
import type { Task } from '../../../../core/task';
import type { DeductionPuzzle } from '../../model';
import { setOrderSense } from '../parser/order-senses';
import type { OrderSense } from '../parser/reading';
import { getReadings, parseClues, type ParsedClue } from './parse-clues';
import { countSolutions } from './solver-evidence';

/** With more choices than this, the clues stay ambiguous. */
const MAX_CHOICE_COUNT = 32;

/** A sense for each doubtful word, and the readings that remain. */
interface Choice {
  readonly senses: readonly OrderSense[];
  readonly clues: readonly ParsedClue[];
}

const getSenseKey = ({ word, measure, direction }: OrderSense): string =>
  `${word} ${measure} ${direction}`;

/** Returns the senses of the first word that has several in one clue and is not in `decidedSenses`. */
function findAlternatives(
  clues: readonly ParsedClue[],
  decidedSenses: readonly OrderSense[],
): OrderSense[] | undefined {
  for (const readings of clues.map(getReadings)) {
    const senses = new Map(
      readings.flatMap((reading) => reading.senses.map((sense) => [getSenseKey(sense), sense])),
    );
    for (const [word, wordSenses] of groupBy(senses.values(), (sense) => sense.word)) {
      const isShared = (sense: OrderSense): boolean =>
        readings.every((reading) => reading.senses.map(getSenseKey).includes(getSenseKey(sense)));
      const alternatives = wordSenses.filter((sense) => !isShared(sense));
      const isDecided = alternatives.some((sense) =>
        decidedSenses.some((other) => other.word === word && other.measure === sense.measure),
      );
      if (alternatives.length > 1 && !isDecided) return alternatives;
    }
  }
  return undefined;
}

/** Whether `narrowed` has only readings that `original` has, so that no clue says something new. */
const isNarrowing = (original: ParsedClue, narrowed: ParsedClue): boolean =>
  !original.ok ||
  (narrowed.ok &&
    narrowed.value.every(({ key }) => original.value.some((reading) => reading.key === key)));

/** Returns every choice, or `undefined` if there are too many or one cannot be stored. */
function* listChoices(
  puzzle: DeductionPuzzle,
  texts: readonly string[],
  clues: readonly ParsedClue[],
): Task<Choice[] | undefined> {
  const pendingChoices: Choice[] = [{ senses: [], clues }];
  const choices: Choice[] = [];
  for (let choice = pendingChoices.shift(); choice; choice = pendingChoices.shift()) {
    const alternatives = findAlternatives(choice.clues, choice.senses);
    if (!alternatives) choices.push(choice);
    for (const sense of alternatives ?? []) {
      const senses = [...choice.senses, sense];
      const narrowedClues = yield* parseClues(senses.reduce(setOrderSense, puzzle), texts);
      if (clues.every((clue, index) => isNarrowing(clue, narrowedClues[index])))
        pendingChoices.push({ senses, clues: narrowedClues });
      else return undefined;
    }
    if (choices.length + pendingChoices.length > MAX_CHOICE_COUNT) return undefined;
  }
  return choices;
}

/**
 * Tries each sense of each doubtful word across all of `clues`, and returns the senses that every
 * choice with a solution has.
 *
 * @param chosenKeys For each clue, the key of the reading that its author chose, if any.
 */
export function* chooseSenses(
  puzzle: DeductionPuzzle,
  texts: readonly string[],
  clues: readonly ParsedClue[],
  chosenKeys: readonly (string | undefined)[],
): Task<OrderSense[]> {
  const chosenReadings = clues.map((clue, index) =>
    getReadings(clue).find(({ key }) => key === chosenKeys[index]),
  );
  const choices = (yield* listChoices(puzzle, texts, clues)) ?? [];
  if (choices.length < 2) return [];
  const solvableChoices: Choice[] = [];
  for (const choice of choices) {
    const readings = choice.clues.map((clue, index) =>
      chosenReadings[index] ? [chosenReadings[index]] : getReadings(clue),
    );
    const count = yield* countSolutions(puzzle, readings);
    if (count === undefined) return [];
    if (count > 0) solvableChoices.push(choice);
  }
  const isCommon = (sense: OrderSense): boolean =>
    solvableChoices.every(({ senses }) => senses.map(getSenseKey).includes(getSenseKey(sense)));
  return solvableChoices.at(0)?.senses.filter(isCommon) ?? [];
}
