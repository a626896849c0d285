import type { KindBoard } from '../board-contract';
import { getPlayerMessages } from '../../ui/language';
import PlayBoard from './play/PlayBoard.svelte';
import { listTips } from './play/tips';

export const board: KindBoard<'deduction'> = {
  PlayBoard,
  // A cell passes through × on its way to ○.
  mistakeDelayMs: 1000,
  getInstructions: (puzzle) => ({
    tips: listTips(puzzle),
    keys: getPlayerMessages().play.deduction.keys,
  }),
};
