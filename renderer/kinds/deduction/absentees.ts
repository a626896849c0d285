// Absences are scoped to one puzzle on one date. They are persisted so that leaving the page during
// a lesson does not change the decks.
import * as v from 'valibot';
import { Preference } from '../../storage/preference.svelte';

const Absences = v.object({
  date: v.string(),
  byPuzzleId: v.record(v.string(), v.array(v.string())),
});

type Absences = v.InferOutput<typeof Absences>;

const NO_ABSENCES: Absences = { date: '', byPuzzleId: {} };

const absences = new Preference('absences', Absences, NO_ABSENCES);

const getLocalDate = (): string => new Date().toDateString();

const getCurrentAbsences = (): Absences['byPuzzleId'] =>
  absences.value.date === getLocalDate() ? absences.value.byPuzzleId : {};

/** Returns the names, or seats such as `1-2`, that were marked absent for `puzzleId` today. */
export const getAbsentees = (puzzleId: string): readonly string[] =>
  new Map(Object.entries(getCurrentAbsences())).get(puzzleId) ?? [];

export function setAbsentees(puzzleId: string, seats: string[]): void {
  absences.value = {
    date: getLocalDate(),
    byPuzzleId: { ...getCurrentAbsences(), [puzzleId]: seats },
  };
}

/** Clears the absences of every puzzle. Call it when regrouping reassigns the seats. */
export function clearAbsentees(): void {
  absences.value = NO_ABSENCES;
}
