// Separate from `views.ts`, so that the player's bundle includes no editor.
import type { Kind } from '#shared/kinds/registry';
import type { KindBoard } from './board-contract';
import { indexByKind } from './index-by-kind';

const boardsByPath = import.meta.glob('./*/board.ts', { eager: true, import: 'board' });

export const BOARDS = indexByKind(boardsByPath, 'board.ts') as {
  readonly [K in Kind]: KindBoard<K>;
};
