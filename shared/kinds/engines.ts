// Apart from `registry.ts`, so that importing the definitions loads no solver.
import { blocksEngine } from './blocks/engine';
import { deductionEngine } from './deduction/engine';
import { numbersEngine } from './numbers/engine';
import type { KindEngine } from './contract';
import type { Kind, KindTypesFor } from './registry';

export const ENGINES: { readonly [K in Kind]: KindEngine<KindTypesFor<K>> } = {
  deduction: deductionEngine,
  numbers: numbersEngine,
  blocks: blocksEngine,
};
