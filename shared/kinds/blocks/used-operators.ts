import { CLUE_OPERATORS, type Block, type ClueOperator } from './model';

/** Returns the operators that `blocks` show. The clue of one cell is stored with `+`, but shows none. */
export const listUsedOperators = (blocks: readonly Block[]): ClueOperator[] =>
  CLUE_OPERATORS.filter((operator) =>
    blocks.some(({ cells, clue }) => cells.length > 1 && clue?.operator === operator),
  );
