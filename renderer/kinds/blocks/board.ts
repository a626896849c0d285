import type { KindBoard } from '../board-contract';
import { getPlayerMessages } from '../../ui/language';
import PlayBoard from './play/PlayBoard.svelte';

export const board: KindBoard<'blocks'> = {
  PlayBoard,
  getInstructions: () => getPlayerMessages().play.blocks,
};
