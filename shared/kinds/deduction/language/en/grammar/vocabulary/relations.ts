// The words that are known to give an individual an item, where an unknown word might not.
import { createWordSet } from './patterns';

/** The adjectives that, with a preposition, give their subject an item: “fond of”. */
export const LINKING_ADJECTIVES =
  createWordSet(`able available bound content crazy due eligible enthusiastic
  famous fond full happy home keen mad native partial passionate present proud ready resident
  resplendent responsible`);

/** The verbs after which “off” and “out of” take nothing away. */
export const PHRASAL_VERBS = createWordSet(`build carry carve drink drop eat finish make polish pull
  set show start`);
