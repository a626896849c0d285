// The state and the services that the parts of one interpretation share.
import type { Category, Declarations, Id, Statement } from '../../model';
import type { ClaimCollector } from './claim-collector';
import type { EvidenceRecorder } from './evidence-recorder';
import type { Coordination, Individual } from './logical-form';
import type { MeasureResolver } from './measure-resolver';
import type { OrderContext } from './order-context';
import type { QuantifierContext } from './quantifiers';

/** What all interpretations for one puzzle share. */
export interface Domain {
  readonly declarations: Declarations;
  readonly categoriesByItem: ReadonlyMap<Id, Category>;
  readonly measureResolver: MeasureResolver;
}

/** Whether the part being interpreted is a conjunct of the whole clue, the negation of one, or neither. */
export type Polarity = 'asserted' | 'denied' | 'embedded';

export interface InterpreterContext extends OrderContext, QuantifierContext {
  readonly domain: Domain;
  readonly claims: ClaimCollector;
  readonly evidence: EvidenceRecorder;
  readonly polarity: Polarity;
  /** Returns an item that `individual` has by its description, and asserts the rest of it. */
  findAnchor(individual: Individual): Id | undefined;
  /** Whether `id` is an item that exactly one individual has. */
  isIndividualItem(id: Id): boolean;
  /** Returns the result of `build` for each part of `coordination`, of which only a conjunction asserts its parts. */
  interpretParts<Part>(
    coordination: Coordination<Part>,
    build: (part: Part) => Statement,
  ): Statement[];
}
