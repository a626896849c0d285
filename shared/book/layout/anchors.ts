// The names of the boxes that a book refers to by page.
import type { Kind } from '../../kinds/registry';
import type { Technique } from '../manuscript';

export const ANCHORS = {
  contents: 'contents',
  hints: 'hints',
  answers: 'answers',
  rules: (kind: Kind) => `rules ${kind}`,
  chapter: (number: number) => `chapter ${number}`,
  technique: ({ kind, name }: Technique) => `technique ${kind} ${name}`,
  puzzle: (number: number) => `puzzle ${number}`,
  hint: (number: number) => `hint ${number}`,
  answer: (number: number) => `answer ${number}`,
};
