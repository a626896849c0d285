import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** `HITOTSU_CASES` selects another directory with the same layout. */
const CASES_DIRECTORY = process.env.HITOTSU_CASES ?? join(import.meta.dirname, '..', 'cases');

export const readCaseText = (name) => readFileSync(join(CASES_DIRECTORY, name), 'utf8');
export const readCaseLines = (name) => readCaseText(name).trim().split('\n');
export const readCaseRecords = (name) => readCaseLines(name).map((line) => JSON.parse(line));
