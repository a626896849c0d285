// Apart from `registry.ts`, so that only the features that make books load their texts.
import { blocksBook } from './blocks/book/book';
import type { KindBook } from './book-contract';
import { deductionBook } from './deduction/book/book';
import { numbersBook } from './numbers/book/book';
import type { Kind, KindTypesFor } from './registry';

const BOOKS_BY_KIND = { deduction: deductionBook, numbers: numbersBook, blocks: blocksBook };

type GeneratorOptions = {
  [K in Kind]: ReturnType<(typeof BOOKS_BY_KIND)[K]['listGeneratorOptions']>[number];
};

export const KIND_BOOKS: { readonly [K in Kind]: KindBook<KindTypesFor<K>, GeneratorOptions[K]> } =
  BOOKS_BY_KIND;
