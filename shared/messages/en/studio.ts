import type { ItemCounts } from '../../project/item-counts';
import { joinWithAnd } from '../../text/english-lists';
import { formatCount } from './format-count';

export const studio = {
  library: 'Library',
  toggleLibrary: 'Show or hide the library',
  search: 'Search',
  noMatches: 'Nothing matches.',
  showMore: (remainingCount: number) => `Show more (${remainingCount})`,
  expand: (name: string) => `Puzzles in ${name}`,
  puzzleCount: (puzzles: number) => formatCount(puzzles, 'puzzle'),
  itemCounts: ({ projectCount, puzzleCount, themeCount }: ItemCounts) =>
    joinWithAnd(
      Object.entries({ project: projectCount, puzzle: puzzleCount, theme: themeCount })
        .filter(([, count]) => count > 0)
        .map(([noun, count]) => formatCount(count, noun)),
    ),
  emptyProject: 'No puzzles yet. Start one above, or drop a file here.',
  welcome: 'Start a puzzle',

  new: 'New',
  newProject: 'New project',
  projectName: 'Project name',
  puzzleTitle: 'Puzzle title',
  untitledProject: 'Untitled project',
  puzzleTheme: 'Theme',
  untitledPuzzle: 'Untitled puzzle',
  recovered: 'Recovered puzzles',
  copyOf: (name: string) => `${name} (copy)`,

  actionsFor: (name: string) => `Actions for ${name}`,
  rename: 'Rename',
  duplicate: 'Duplicate',
  moveUp: 'Move up',
  moveDown: 'Move down',
  moveTo: 'Move to project',
  import: 'Import',
  exportAs: (extension: string) => `Export as .${extension}`,
  exportProject: 'Export project',
  exportFailed: (reason: string) => `The file could not be saved: ${reason}`,
  copied: 'Copied.',
  copyFailed: 'The clipboard could not be written to. Export a file instead.',
  readFailed: (file: string) => `${file} could not be read.`,
  inFile: (file: string, errorMessage: string) => `${file} was not imported. ${errorMessage}`,
  brokenPuzzles: (file: string, brokenCount: number, puzzleCount: number) =>
    `${file}: ${brokenCount} of ${puzzleCount} puzzles could not be imported.`,
  inPuzzle: (number: number, errorMessage: string) => `Puzzle ${number}. ${errorMessage}`,
  brokenInProject: (project: string, number: number, title: string, errorMessage: string) =>
    `Puzzle ${number} of “${project}” (“${title}”) was imported with a mistake in its text. ${errorMessage}`,
  pasted: 'The pasted text',
  fix: 'Open it to fix',

  bin: 'Bin',
  moveToBin: 'Move to bin',
  binned: (name: string) => `“${name}” is in the bin.`,
  binnedItems: (items: string) => `Moved ${items} to the bin.`,
  binnedProjectContents: (contents: string, binnedEarlier: number) =>
    contents + (binnedEarlier > 0 ? `, and ${binnedEarlier} binned earlier` : ''),
  restore: 'Restore',
  binIsEmpty: 'The bin is empty. What you put here stays until you delete it.',
  emptyBin: 'Empty the bin',
  deleteForever: 'Delete for good',
  confirmDelete: (items: string) => `Delete ${items} for good?`,
  deletesResults:
    'A project’s results are deleted with it, except those of your classes, which stay under Classes.',
  cannotUndo: 'This cannot be undone.',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  dismissAll: (count: number) => `Dismiss all ${count}`,

  undo: 'Undo',
  redo: 'Redo',
  steppedEdit: {
    undo: (name: string) => `Undid an edit of “${name}”.`,
    redo: (name: string) => `Redid an edit of “${name}”.`,
  },
  saved: 'Saved',
  typing: 'Typing…',
  saving: 'Saving…',
  unsaved: 'Not saved',
  saveFailed: (reason: string) =>
    `Your latest changes are not saved (${reason}). They are still here: try again, or export them.`,
  tryAgain: 'Try again',
  damagedRecords: (records: number) =>
    `${formatCount(records, 'saved record')} could not be read. Nothing has been deleted.`,
  cannotOpen: (reason: string) =>
    `The library cannot be opened (${reason}). Nothing has been changed.`,
  storageBlocked:
    'The library cannot be opened, because this browser is blocking site data. Allow this site to store data in the browser’s settings, then try again.',
  openElsewhere:
    'Hitotsu is now open in another tab. One at a time keeps your edits from colliding.',
  unsavedElsewhere:
    'Hitotsu is now open in another tab, and this one has changes that could not be saved. Export them first.',
  newerLibrary:
    'This library was saved by a newer Hitotsu. Update Hitotsu to open it. Nothing has been changed.',
  useHere: 'Use it here',

  wholeLibrary: 'The whole library',
  exportLibrary: 'Export the library',
  itemsAdded: (items: string) => `Added ${items}.`,
  nothingToImport: 'No project or puzzle needed changing.',
  importProgress: {
    title: 'Importing',
    phases: {
      reading: 'Reading the puzzles…',
      merging: 'Adding them to the library…',
      saving: 'Saving…',
    },
    count: (doneCount: number, totalCount: number) =>
      `${doneCount.toLocaleString('en')} of ${totalCount.toLocaleString('en')}`,
  },
  importFailed: (reason: string) => `The import failed (${reason}). Nothing has been changed.`,
  importReport: 'What the import did',
  importIncomplete: 'The import is incomplete',
  importOutcomes: {
    conflicting: 'Changed in both, so both are kept',
    updated: 'Updated',
    added: 'Added',
    restored: 'Brought back',
    moved: 'Moved or reordered',
    binned: 'Put in the bin, as in the file',
    newerHere: 'Newer here, so not changed',
    removedHere: 'Binned or deleted here, so not brought back',
  },
  recordsAdded: (records: number) =>
    `Class results: ${formatCount(records, 'record')} added or updated.`,
  gamesRefused: (games: number) =>
    `${formatCount(games, 'saved game')} could not be stored, because this device’s storage for games is full or blocked. Keep the file, delete games that you no longer need, and import it again.`,
  restoreOmitted: 'Bring back the file’s versions',
  undoImport: 'Undo the import',
  done: 'Done',

  conflict: 'More than one version',
  conflictSummary: (versions: number, date: string) =>
    `This puzzle has ${versions} versions. This one: ${date}.`,
  undated: 'undated',
  showOther: 'Show the other',
  keepThis: 'Keep only this one',
  keepAll: (versions: number): string => (versions === 2 ? 'Keep both' : 'Keep all'),

  backups: 'Backups',
  restoreBackup: 'Restore a backup',
  restoreThis: 'Restore',
  aboutBackups:
    'Whatever the backup holds comes back. A puzzle that you have edited since is kept too, beside its older version.',
  noBackups: 'There are no backups yet. One is made soon after you change something.',
  backupFailed: (reason: string) => `The backup could not be completed: ${reason}`,
  backupsUnreadable: (reason: string) => `The backups could not be read: ${reason}`,
  chooseBackupDirectory: 'Choose a backup folder',
  backingUpTo: (directory: string) => `The library is backed up to “${directory}” as you work.`,
  backupDenied: (directory: string) =>
    `The browser did not allow writing to “${directory}”, so backups are paused. Try again, or choose another backup folder.`,
  exportedOn: (date: string) => `Exported ${date}`,
  backupStates: {
    unsupported: 'Never exported',
    off: 'Set up backups',
    paused: 'Resume backups',
    failed: 'Backup failed',
    on: 'Backups on',
  },
  backupExplanations: {
    unsupported: () => 'This browser may clear the library. Export it to keep a copy.',
    off: () => 'This browser may clear the library. Choose a folder for automatic backups.',
    paused: (directory: string) => `The browser needs your permission to write to “${directory}”.`,
    failed: (directory: string) => `“${directory}” could not be written to. Choose a folder again.`,
    on: (directory: string) => `Backups go to “${directory}”. Press to restore one.`,
  },
  startFromBackup: 'Set it aside and restore a backup',

  settings: 'Language and appearance',
  themes: { system: 'Follow the system', light: 'Light', dark: 'Dark' },

  verdicts: { unique: 'Exactly one solution', multiple: 'Several solutions', none: 'No solution' },
  checking: 'Checking…',
  stopChecking: 'Stop checking',
  stopped: 'Stopped before a verdict',
  checkAgain: 'Check again',
  checkFailed: 'The check failed',
  atLine: (line: number, errorMessage: string) => `Line ${line}: ${errorMessage}`,
  hasMistake: 'Needs fixing',
  showInText: 'Show in text',
  discardDraft: 'Use the last valid text',
  text: 'Text',
  textLabel: 'The puzzle as text',
  syntax: 'How to write it',
};
