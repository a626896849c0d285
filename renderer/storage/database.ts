import type { Dexie, Table, Transaction } from 'dexie';
import * as v from 'valibot';
import { splitIntoChunks } from '#shared/core/lists';
import type { ItemProgress } from '#shared/core/task';
import {
  createLibrary,
  EMPTY_LIBRARY,
  ProjectSchema,
  PuzzleSchema,
  TombstoneSchema,
  type Library,
} from '#shared/project/library';
import { migrateV1Rows } from '#shared/project/migrate-database';
import { createDatabase, openDatabase } from './open';

export interface LoadResult {
  readonly library: Library;
  /** The number of records that failed validation. They stay in the database unchanged. */
  readonly damagedCount: number;
  /** Whether the database was just created or has no projects and puzzles. */
  readonly isEmpty: boolean;
}

export interface ExampleProvider {
  /** Returns the initial content of a new database. */
  readonly createLibrary: () => Library;
  /** Returns a library that has been migrated from version 1, with its examples identified. */
  readonly identifyExamples: (library: Library) => Library;
}

const LIBRARY_TABLES = ['projects', 'puzzles', 'tombstones'] as const;

/** Each record is cloned on the UI thread, so a long write is issued in batches of this size. */
const WRITE_BATCH_SIZE = 250;

type ProgressListener = (progress: ItemProgress) => void;

/**
 * Writes the difference between `before` and `after`. Records are immutable, so identity is
 * compared.
 */
async function writeTable(
  table: Table<object, string>,
  before: ReadonlyMap<string, object>,
  after: ReadonlyMap<string, object>,
  onProgress?: ProgressListener,
): Promise<void> {
  if (before === after) return;
  const changedRecords: object[] = [];
  after.forEach((record, id) => {
    if (record !== before.get(id)) changedRecords.push(record);
  });
  const deletedIds = [...before.keys()].filter((id) => !after.has(id));
  for (const [index, records] of splitIntoChunks(changedRecords, WRITE_BATCH_SIZE).entries()) {
    if (index > 0)
      onProgress?.({ doneCount: index * WRITE_BATCH_SIZE, totalCount: changedRecords.length });
    await table.bulkPut(records);
  }
  for (const ids of splitIntoChunks(deletedIds, WRITE_BATCH_SIZE)) await table.bulkDelete(ids);
}

const writeChanges = (
  transaction: Transaction,
  before: Library,
  after: Library,
  onProgress?: ProgressListener,
): Promise<unknown> =>
  Promise.all(
    LIBRARY_TABLES.map((name) =>
      writeTable(transaction.table<object, string>(name), before[name], after[name], onProgress),
    ),
  );

const readRows = (transaction: Transaction): Promise<unknown[][]> =>
  Promise.all(LIBRARY_TABLES.map((name) => transaction.table<unknown>(name).toArray()));

function defineLibraryDatabase({ identifyExamples }: ExampleProvider): Dexie {
  const dexie = createDatabase('hitotsu');
  dexie.version(1).stores({ projects: 'id', puzzles: 'id' });
  dexie
    .version(2)
    .stores({ tombstones: 'id', settings: '' })
    .upgrade(async (transaction) => {
      const [projectRows, puzzleRows] = await readRows(transaction);
      const library = identifyExamples(migrateV1Rows(projectRows, puzzleRows));
      await writeChanges(transaction, EMPTY_LIBRARY, library);
    });
  return dexie;
}

export class Database {
  private readonly dexie: Dexie;
  private isNew = false;
  /** Repopulates the database if the browser clears it while the studio is open. */
  private lastSavedLibrary: Library | undefined;

  constructor(examples: ExampleProvider) {
    this.dexie = defineLibraryDatabase(examples);
    this.dexie.on('populate', (transaction) => {
      this.isNew = true;
      return writeChanges(
        transaction,
        EMPTY_LIBRARY,
        this.lastSavedLibrary ?? examples.createLibrary(),
      );
    });
  }

  async load(): Promise<LoadResult> {
    await openDatabase(this.dexie);
    const [projectRows, puzzleRows, tombstoneRows] = await this.dexie.transaction(
      'r',
      LIBRARY_TABLES,
      readRows,
    );
    const library = createLibrary(
      // Parsing gives a book's plan the defaults of the settings that it lacks.
      projectRows
        .filter((row) => v.is(ProjectSchema, row))
        .map((row) => v.parse(ProjectSchema, row)),
      puzzleRows.filter((row) => v.is(PuzzleSchema, row)),
      tombstoneRows.filter((row) => v.is(TombstoneSchema, row)),
    );
    const itemCount = library.projects.size + library.puzzles.size;
    const damagedCount = projectRows.length + puzzleRows.length - itemCount;
    this.lastSavedLibrary = library;
    return { library, damagedCount, isEmpty: this.isNew || itemCount === 0 };
  }

  /**
   * Writes the difference between `before` and `after` in one transaction. Resolves once it is
   * durable.
   */
  async save(before: Library, after: Library, onProgress: ProgressListener): Promise<void> {
    await this.dexie.transaction('rw', LIBRARY_TABLES, async (transaction) =>
      writeChanges(transaction, before, after, onProgress),
    );
    this.lastSavedLibrary = after;
  }

  /** Reads a setting that local storage cannot hold, such as a directory handle. */
  async readSetting<T>(key: string, schema: v.GenericSchema<T>): Promise<T | undefined> {
    const value = await this.dexie.table<unknown, string>('settings').get(key);
    return v.is(schema, value) ? value : undefined;
  }

  async writeSetting(key: string, value: unknown): Promise<void> {
    await this.dexie.table<unknown, string>('settings').put(value, key);
  }
}
