import { formatCount } from './format-count';

export const progress = {
  name: 'My progress',
  suggestions: {
    lesson: 'Your next lesson',
    review: 'Time for a quick review',
    puzzle: 'Put it all together',
  },
  reviewNotice: (name: string) => `It is time to review “${name}”.`,
  puzzleName: (kind: string, grade: string) => `${kind}: a new puzzle (${grade})`,
  solvedTotal: 'Puzzles solved',
  masteredTotal: 'Tricks mastered',
  drillTotal: 'Right answers in lessons',
  rules: 'My tricks',
  masteryHint: 'A bar grows when you use its trick by yourself. Hints and guesses do not count.',
  reviewDue: 'Review today',
  reviewIn: (dayCount: number) =>
    dayCount === 1 ? 'Review tomorrow' : `Review in ${dayCount} days`,
  showAllRules: (ruleCount: number) => `Show all ${ruleCount}`,
  bestTimes: 'My best times',
  noBestTimes: 'Solve a new puzzle with no hints or guesses to set a time.',
  history: 'My puzzles',
  noHistory: 'The puzzles that you play will be listed here.',
  columns: { puzzle: 'Puzzle', date: 'Day', time: 'Time' },
  unfinished: 'Not finished',
  hintCount: (hintCount: number) => formatCount(hintCount, 'hint'),
  showMore: 'Show more',

  whoIsPlaying: 'Who is playing?',
  guest: 'Guest',
  newPlayer: 'New player',
  add: 'Add',
  nameInUse: (name: string) =>
    `“${name}” is in the list already. If that is you, choose it. If not, type another name.`,
  keepGuestProgress: 'Keep what I have done as Guest',
  privacy:
    'Names, moves and times are saved on this device, and in the library’s exports and backups. Anyone who uses the device can open them.',
  rename: (name: string) => `Rename ${name}`,
  save: 'Save',
  cancel: 'Cancel',
  mergeQuestion: (name: string, otherName: string) =>
    `There is already a player called “${otherName}”. If “${name}” is the same person, you can join their progress. That cannot be undone.`,
  merge: 'Join the two',
  delete: (name: string) => `Delete ${name}`,
  deletedPlayers: 'Deleted players',
  restore: 'Bring back',
  deletePermanently: 'Delete for good',
  deletionWarning: (name: string) =>
    `Delete all the games and progress of ${name}? They cannot be brought back.`,
  imported: (profileCount: number) =>
    `The progress of ${formatCount(profileCount, 'player')} was added or updated.`,
  storageFailed: (reason: string) => `Players’ progress could not be read or saved. ${reason}`,
};
