import type { PupilListError } from '../../classes/parse-pupils';
import { truncateText } from '../truncate';
import { formatCount } from './format-count';

export const classes = {
  pageName: 'Classes',
  invitation:
    'Paste a class list once. Lessons and Deal then offer its names, and results follow each pupil across projects.',
  delete: 'Delete the class',
  confirmDelete: (name: string) => `Delete the class ${name}?`,
  deletionEffect:
    'Its list is deleted, with its records that are in no project. Records in projects stay there, under the names that were typed.',
  deleteRecordsOf: (name: string) => `Delete the records of ${name}`,
  omitted: (count: number) => `Classes and records that you deleted here were left out: ${count}`,
  imported: (count: number) => `${count} class ${count === 1 ? 'list' : 'lists'} imported.`,
  handoutHow:
    'With a class chosen, a seat number or a given name is enough to match a pupil’s results.',
  label: 'Class',
  choose: 'Choose a class',
  option: (name: string, pupilCount: number) => `${name} (${formatCount(pupilCount, 'pupil')})`,
  create: 'New class',
  edit: 'Edit the class',
  save: 'Save',
  className: 'Name of the class',
  defaultName: (ordinal: number) => `Class ${ordinal}`,
  pasteLabel: 'Class list',
  pasteHow: 'Paste the cells from your spreadsheet, or type one name on each line.',
  pasteAgain: 'Paste a new version',
  pupils: 'Pupils',
  pupilCount: (count: number) => formatCount(count, 'pupil'),
  fields: { number: 'No.', name: 'Name', reading: 'Reading' },
  fieldOfRow: (field: string, row: number) => `${field}, row ${row}`,
  addPupil: 'Add a pupil',
  added: 'New',
  removed: 'Removed',
  formerly: (name: string) => `Was ${name}`,
  identityOf: (name: string) => `Who ${name} is`,
  remove: (name: string) => `Remove ${name}`,
  restore: (name: string) => `Put ${name} back`,
  notSaved: 'The class could not be saved, because this device’s storage is full or blocked.',
  splitCards: {
    name: 'Split or weaken clues',
    title: (teamSize: number) => `Clues for a team of ${teamSize}`,
    about:
      'The answer stays the same, and every member gets a clue that the team needs. The struck-out clues are switched off, not deleted.',
    spare: 'Other clues already say this.',
    searching: 'Looking for clues…',
    notFound: (teamSize: number, count: number) =>
      `No clues were found that make ${teamSize} people needed. The most was ${count}: make the teams smaller, or add a category to the puzzle.`,
    again: 'Try other clues',
    apply: 'Use these clues',
  },
  withoutList: 'No class list',
  describeError(error: PupilListError): string {
    switch (error.code) {
      case 'noNames':
        return 'The list has no names.';
      case 'tooManyPupils':
        return `A class can have at most ${error.maxCount} pupils.`;
      case 'ambiguousColumns':
        return 'It is not clear which column has the names. Copy only that column, or add a first row with the heading “Name” above it.';
      case 'unclosedQuote':
        return 'A quotation mark (") in the list is not closed.';
      case 'nameTooLong':
        return `“${truncateText(error.name)}” is longer than ${error.maxLength} characters. Put each name on its own line.`;
      case 'undecodable':
        return `Some letters of “${truncateText(error.name)}” are lost. Open the list in your spreadsheet, and copy the cells from there.`;
    }
  },
};
