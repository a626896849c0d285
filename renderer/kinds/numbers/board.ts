import type { KindBoard } from '../board-contract';
import { getPlayerMessages } from '../../ui/language';
import PlayBoard from './PlayBoard.svelte';

export const board: KindBoard<'numbers'> = {
  PlayBoard,
  describeMistake: () => getPlayerMessages().play.numbers.deadEnd,
  getInstructions: () => getPlayerMessages().play.numbers,
};
