import { formatCount } from './format-count';

export const results = {
  invitation: 'No records yet. Import the files or paste the codes that pupils hand in.',
  importFiles: 'Import files',
  paste: 'Paste codes',
  pasteHow: 'Paste any number of codes. Text round them is ignored.',
  importing: (doneCount: number, codes: number) => `Importing ${doneCount} of ${codes}…`,
  imported: (addedCount: number, duplicateCount: number) =>
    `${formatCount(addedCount, 'record')} imported${duplicateCount > 0 ? `; ${duplicateCount} here already` : ''}.`,
  nthCode: (number: number) => `code ${number}`,
  skipped: {
    damaged: (names: string) => `Damaged, and skipped: ${names}`,
    newer: (names: string) => `From a newer version of Hitotsu, and skipped: ${names}`,
  },
  conflicts: (names: string) =>
    `In conflict with a copy that is here already, which was kept: ${names}. To use the new copy, delete that record and import again.`,
  rescoring: (doneCount: number, players: number) =>
    `Updating saved results: ${doneCount} of ${formatCount(players, 'player')}…`,
  noCodes: 'There is no code in that. A code starts with HITOTSU-RECORDS.',
  failed: (reason: string) => `The records could not be read or saved: ${reason}`,
  exportCsv: 'Export as CSV',
  summary: (players: number, records: number) =>
    `${formatCount(players, 'player')}, ${formatCount(records, 'record')}`,

  foreign: {
    inLibrary: (records: number, project: string) =>
      `${formatCount(records, 'record')} ${records === 1 ? 'belongs' : 'belong'} to another project, “${project}”.`,
    notInLibrary: (records: number, handout: string) =>
      `${formatCount(records, 'record')} ${records === 1 ? 'belongs' : 'belong'} to another project that is not in this library (handed out as “${handout}”).`,
    notCounted: 'The figures here leave such records out.',
    show: 'Show the records',
    move: (project: string) => `Move to “${project}”`,
    moved: (records: number, project: string) =>
      `${formatCount(records, 'record')} moved to “${project}”.`,
    count: 'Count in this project',
  },
  unmatched: (records: number) =>
    `The figures include ${formatCount(records, 'record')} whose puzzle is not in your library.`,
  identity: {
    separated: (names: string) =>
      `These typed the same name on different devices, and are counted as different pupils: ${names}. To join two, open one and choose “Rename, join or separate”.`,
    merged: (names: string) =>
      `Each of these is counted as one pupil, but may be two with the same name: ${names}. To separate them, open the player and choose “Rename, join or separate”.`,
    edit: 'Rename, join or separate',
    instructions:
      'The ticked records go to this name. Give another player’s name to join the two. To separate two pupils, tick only the records of one.',
    name: 'Name',
    joins: (name: string) => `These records will join those of ${name}.`,
    apply: 'Apply',
  },
  classInvitation:
    'No results yet. They arrive from live lessons, and from files and codes that have a pupil’s name.',
  match: {
    name: 'Match names to a class',
    correct: 'Change who played',
    inNoClass: (players: number) =>
      `${formatCount(players, 'player')} ${players === 1 ? 'is' : 'are'} in no class. A class member’s results follow them across projects.`,
    notCounted: (names: string) => `Not counted, until you say who they are: ${names}`,
    instructions:
      'Choose the pupil who typed each name. If one is likely, they are chosen already.',
    describe: (title: string, records: number) => `${title}, ${formatCount(records, 'record')}`,
    pupilOf: (name: string) => `Who typed ${name}`,
    undecided: 'Leave as it is',
    nobody: 'In no class',
  },
  byRule: {
    title: 'Pupils by rule',
    ofPlayer: (name: string) => `${name} by rule`,
    pupil: 'Pupil',
    withoutHints: 'Solved with no hint',
    key: '5/7 under a rule means that 5 of 7 steps and drills were right first time, with no hint or guess. ✓ mastered, ↗ improving, ! needs help.',
    rule: 'Rule',
    level: 'Level',
    evidence: { unaided: 'Unaided', hinted: 'After a hint', mistaken: 'Wrong', guessed: 'Guessed' },
    noEvidence: 'No step or drill has been recorded yet.',
    crediting: (doneCount: number, players: number) =>
      `Working out the rules: ${doneCount} of ${formatCount(players, 'player')}…`,
    exportCsv: 'Export the rules',
  },
  misread: {
    title: 'Most misread clues',
    card: (puzzle: string, number: number) => `${puzzle}, clue ${number}`,
    wrongMarks: (count: number) => formatCount(count, 'wrong mark'),
    byPlayers: (count: number, players: number) => `${count} of ${formatCount(players, 'pupil')}`,
  },
  followUp: {
    create: (players: number): string =>
      players === 1 ? 'Make a follow-up set' : 'Follow-up set for each pupil',
    generating: 'Making puzzles…',
    projectName: (subject: string) => `Follow-up: ${subject}`,
  },
  inTeam: (time: string) => `${time}, in a team`,
  missing: (names: string) => `No records yet: ${names}`,
  charts: 'Charts',
  drillsOnly: 'Drills only',
  drillTitle: (ruleNames: readonly string[]) => `Drills: ${ruleNames.join(', ')}`,
  drillCounts: (rightCount: number, wrongCount: number, shownCount: number) =>
    `Answers: ${rightCount} right, ${wrongCount} wrong, ${shownCount} shown`,
  allHandouts: 'All handouts',
  noHandout: 'No handout recorded',
  liveLessonTitle: (title: string) => `Live lesson: ${title}`,
  handoutLabel: (title: string, hasHints: boolean) => `${title} (hints ${hasHints ? 'on' : 'off'})`,
  hintsOn: 'Yes',
  hintsOff: 'No',

  whom: 'Show',
  wholeClass: 'The whole class',
  learning: 'Seconds per pattern',
  puzzlesSolved: 'Block puzzles solved',
  seconds: 'Seconds',
  other: 'P6: other',
  noBlocks: 'Patterns are timed in block puzzles, and none has been solved.',
  criterion: (quick: number, slow: number, puzzles: number, accuracy: string) =>
    `A pattern is acquired once its entries are right first time, with no hint and a median time of at most ${quick} s (P1–P3) or ${slow} s (P4, P5), in ${puzzles} puzzles running that use it. At least ${accuracy} of its recent entries must be right first time too. The dashed line is the time limit, and × marks a puzzle with wrong tries.`,
  acquired: (puzzleCount: number) => `✓ ${puzzleCount}`,
  acquiredAfter: (puzzles: number) => `✓ Acquired after ${formatCount(puzzles, 'puzzle')}`,
  acquiredBy: (acquiredCount: number, playerCount: number) =>
    `Acquired by ${acquiredCount} of ${playerCount}`,
  notAcquired: 'Not yet acquired',
  notAccurate: (accuracy: string) => `Not yet acquired: ${accuracy} right first time`,
  inaccurate: (accuracy: string) => `× ${accuracy}`,
  accuracy: 'Right first time',
  inSeconds: (seconds: string) => `${seconds} s`,
  chartOf: (pattern: string, points: number) =>
    `${pattern}: seconds against puzzles solved, ${formatCount(points, 'point')}`,
  mean: (metric: string) => `Mean ${metric.toLowerCase()}`,
  practise: (pattern: string) => `Practice sheet for ${pattern}`,
  practiceName: (pattern: string, playerName: string) => `Practice ${pattern}: ${playerName}`,
  players: 'Players by pattern',
  playersKey:
    '✓ 7 is acquired after 7 puzzles. × 40% means that only 40% of its recent entries were right first time. Otherwise a pattern shows its recent time.',
  byPuzzle: 'By puzzle',
  byGrade: 'Time against predicted grade',
  solvedBy: 'Solved',
  medianTime: 'Median time',
  attempts: 'Records',
  unfinished: 'Unfinished',
  playedAgain: (time: string) => `${time} (played again)`,
  deleteRecord: (record: string) => `Delete the record ${record}`,
  confirmDelete: (record: string) => `Delete the record ${record}?`,
  forget: 'Delete this player’s records',
  confirmForget: (player: string) => `Delete the records of ${player}?`,
  replay: 'Replay',
  pause: 'Pause',
  events: {
    move: '',
    back: 'Undo',
    hint: 'Hint',
    pause: 'Pause',
    save: 'Savepoint',
    flag: 'Mistake shown',
    warning: 'Warned of a contradicted clue',
    solved: 'Solved',
  },
  moment: 'Moment',
  entries:
    'The order, pattern and seconds of each entry. A star marks a hint or a pause, and ✗ a wrong value before it.',

  columns: {
    player: 'Player',
    puzzle: 'Puzzle',
    kind: 'Kind',
    grade: 'Grade',
    effort: 'Effort',
    start: 'Started',
    solved: 'Solved',
    seconds: 'Seconds',
    mistakes: 'Mistakes',
    hints: 'Hints',
    playedAgain: 'Played again',
    handout: 'Handout',
    hintsAllowed: 'Hints on',
    teamGame: 'Team game',
  },
  patternColumns: (pattern: string) => [`${pattern} entries`, `${pattern} seconds`],
  firstTimeColumns: (pattern: string) => [
    `${pattern} right first time`,
    `${pattern} wrong first time`,
  ],
};
