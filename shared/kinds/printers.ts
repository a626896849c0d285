// Apart from `registry.ts`, so that only the typesetter loads the drawing code.
import { blocksPrinter } from './blocks/printer';
import { deductionPrinter } from './deduction/printer';
import { numbersPrinter } from './numbers/printer';
import type { KindPrinter } from './print-contract';
import type { Kind, KindTypesFor } from './registry';

export const PRINTERS: { readonly [K in Kind]: KindPrinter<KindTypesFor<K>> } = {
  deduction: deductionPrinter,
  numbers: numbersPrinter,
  blocks: blocksPrinter,
};
