// Reads the answer that was pasted with a puzzle, and compares it with a solution.
import { ClueParser } from '../language/parser/clue-parser';
import { parseHeading } from '../language/prose/splitter/headings';
import { splitSentences } from '../language/prose/splitter/sentences';
import type { Assignment, Category, Declarations, Id } from '../model';

/** A longer answer is an explanation, whose remainder is not searched for rows. */
const MAX_PASSAGE_COUNT = 100;

/** Marks a step of an explanation, whose items need not belong together. */
const REASONING =
  /n['’]t\b|\b(?:not|no|never|cannot|neither|n?or|either|if|than|before|after|next|beside|between|clues?|so)\b|ない|ません|なく|より|なら|隣|となり|ヒント|条件|どちらか/i;

/** Items that a printed answer gives to one individual. */
export interface AnswerRow {
  readonly items: readonly Id[];
  readonly names: readonly string[];
}

interface Entry {
  readonly id: Id;
  readonly name: string;
  readonly category: Category;
}

const isOneCategory = (entries: readonly Entry[]): boolean =>
  entries.every(({ category }) => category === entries[0].category);

const hasDistinctCategories = (entries: readonly Entry[]): boolean =>
  new Set(entries.map(({ category }) => category)).size === entries.length;

/** Starts a row wherever the category of the first of `entries` recurs: “Ana cat, Bo dog”. */
function splitRows(entries: readonly Entry[]): Entry[][] {
  const starts = entries.flatMap(({ category }, index) =>
    category === entries[0].category ? index : [],
  );
  const rows = starts.map((start, index) => entries.slice(start, starts.at(index + 1)));
  const isRegular = rows.every(
    (row) => hasDistinctCategories(row) && row.length === rows[0].length,
  );
  return isRegular ? rows : [];
}

/** Returns `notes` from the heading of an answer onwards. Other notes may name any items. */
function selectAnswerLines(notes: readonly string[]): readonly string[] {
  const index = notes.findIndex((note) => parseHeading(note.trim())?.section === 'answer');
  return index < 0 ? [] : notes.slice(index);
}

/** Returns the rows that the answer in `notes` lists, in sentences or in a table of either orientation. */
export function readPrintedAnswer(
  declarations: Declarations,
  notes: readonly string[],
): AnswerRow[] {
  const { categories } = declarations;
  const parser = new ClueParser(declarations);
  const entries = new Map(
    categories.flatMap((category) =>
      category.items.map(({ id, name }) => [id, { id, name, category }] as const),
    ),
  );
  const passages = selectAnswerLines(notes)
    .flatMap(splitSentences)
    .flatMap((sentence) => sentence.split(/[;；]/))
    .filter((passage) => !REASONING.test(passage))
    .slice(0, MAX_PASSAGE_COUNT)
    .map((passage) => parser.findMentions(passage).flatMap(({ id }) => entries.get(id) ?? []));
  const individualCount = categories[0].items.length;
  const columns = passages.filter(
    (passage) => passage.length === individualCount && isOneCategory(passage),
  );
  const columnRows = (columns.at(0) ?? []).map((_, index) =>
    columns.map((column) => column[index]),
  );
  return [...passages.flatMap(splitRows), ...columnRows]
    .filter((row) => row.length > 1 && hasDistinctCategories(row))
    .map((row) => ({ items: row.map(({ id }) => id), names: row.map(({ name }) => name) }));
}

/** Returns those of `rows` whose items no one individual has in `solution`. */
export function findDifferingRows(
  categories: readonly Category[],
  solution: Assignment,
  rows: readonly AnswerRow[],
): AnswerRow[] {
  const individuals = solution[0].map((_, individual) =>
    categories.map(({ items }, category) => items[solution[category][individual]].id),
  );
  return rows.filter(
    ({ items }) => !individuals.some((ids) => items.every((id) => ids.includes(id))),
  );
}
