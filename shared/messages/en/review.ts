import { truncateText } from '../truncate';
import { formatCount } from './format-count';

export const review = {
  paste: 'Paste a puzzle',
  tagline: 'A story and its clues, in plain words.',
  field: 'The puzzle',
  prompt: 'Paste or type the whole puzzle here.',
  read: 'Read the puzzle',
  example: 'For example',
  tryExample: 'Try this one',
  aboutFiles: 'You can also drop text files on this window. Nothing leaves this device.',

  title: 'Review a pasted puzzle',
  pending: (reviewCount: number) => `To review (${reviewCount})`,
  add: (project: string) => `Add to ${truncateText(project, 18)}`,
  discard: 'Discard this puzzle',
  discarded: (name: string) => `“${name}” was discarded.`,
  restore: 'Bring it back',
  remaining: (reviewCount: number) => `${formatCount(reviewCount, 'more puzzle')} to review.`,
  next: 'Review the next',
  tooMany: (maxCount: number) =>
    `At most ${maxCount} puzzles can wait for review. Add or discard some, or paste fewer at a time.`,
  notStored:
    'This review is not saved, because this device’s storage is full or blocked. Add the puzzle to a project to keep it.',
};
