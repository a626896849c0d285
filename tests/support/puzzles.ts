import { unwrap } from '#shared/core/result';
import { blocksFormat } from '#shared/kinds/blocks/format';
import { deductionFormat } from '#shared/kinds/deduction/format';

export const parseBlockPuzzle = (text) => unwrap(blocksFormat.parse(text));

export const parseDeductionPuzzle = (text) => unwrap(deductionFormat.parse(text));
