import type { Literal } from '../../../sat/literal';

/** A literal for each item of some category. */
export type Row = readonly Literal[];
