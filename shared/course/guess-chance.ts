// The probabilities that an answer is correct by chance.
import type { Kind } from '../kinds/registry';
import type { Lesson } from './lessons';

const DEFAULT_DRILL_CHANCE = 0.3;

/** The rules whose drills are easier to guess. The benchmark "Guessing drills" measures a little less. */
const DRILL_CHANCES: Readonly<Partial<Record<Kind, Readonly<Partial<Record<string, number>>>>>> = {
  blocks: {
    P3: 0.4,
    candidates: 0.4,
    combinations: 0.5,
    pair: 0.4,
    clash: 0.4,
    longClash: 0.4,
    guess: 0.75,
  },
  deduction: {
    cardAgain: 0.4,
    eitherOr: 0.4,
    pairs: 0.4,
    suppose: 0.4,
    longSuppose: 0.45,
    guess: 0.6,
  },
};

/** An entry of a game is assumed to be one of two candidates, unless it is a whole expression. */
const DEFAULT_ENTRY_CHANCE = 0.5;
const ENTRY_CHANCES: Readonly<Partial<Record<Kind, number>>> = { numbers: DEFAULT_DRILL_CHANCE };

export const getDrillGuessChance = ({ kind, rule }: Lesson): number =>
  DRILL_CHANCES[kind]?.[rule] ?? DEFAULT_DRILL_CHANCE;

export const getEntryGuessChance = (kind: Kind): number =>
  ENTRY_CHANCES[kind] ?? DEFAULT_ENTRY_CHANCE;
