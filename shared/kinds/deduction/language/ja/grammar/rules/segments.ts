// One clause with its link to the next.
import { addCost, defineRule, mapRule } from '../../../parser/combinators';
import { interpretFrame } from '../meaning/assertions';
import type { Segment } from '../meaning/discourse';
import { isMarked, listArguments, listTerms, type Frame } from '../meaning/frames';
import { EMPTY_ENTITY } from '../meaning/nominals';
import type { Antecedent } from '../meaning/subjects';
import { matchAll, matchEither, matchWord, type GrammarRule } from './combinators';
import type { Ending } from './endings';
import { frame, phrases } from './noun-phrases';

/** Stands in for any antecedent, to rule out a clause early that none could complete. */
const ANY_ANTECEDENT: Antecedent = {
  nominal: {
    ...EMPTY_ENTITY,
    description: { type: 'has', id: 0 },
    referents: [{ id: 0, category: -1, ownWords: '', isPerson: false }],
  },
  isSole: true,
};

/** Whether `value` has a relation that only a pair can complete, as `隣り合っていない` has. */
const needsPair = (value: Frame): boolean =>
  listArguments(value).some(
    ({ nominal }) =>
      nominal.type === 'relation' && listTerms(value).length === (nominal.isSymmetric ? 0 : 1),
  );

const assertsNothing = (value: Frame): boolean =>
  listArguments(value).every(({ nominal }) => nominal.type === 'entity' && !nominal.description);

function toSegment(value: Frame): Segment | undefined {
  const { ending } = value;
  if (ending.link === 'attributive') return undefined;
  const interpret: Segment['interpret'] = (antecedent) => interpretFrame(value, antecedent);
  if (!needsPair(value) && !interpret(undefined) && !interpret(ANY_ANTECEDENT)) return undefined;
  // `犬も飼っていなければ、猫も飼っていない` is no condition.
  const isAdditive =
    ending.link === 'if' &&
    listTerms(value).some(
      ({ particle, nominal }) => particle.endsWith('も') && nominal.type === 'entity',
    );
  if (isAdditive)
    return ending.isNegative ? { ending: { ...ending, link: 'and' }, interpret } : undefined;
  return { ending, interpret, hasSubject: listArguments(value).some(isMarked) };
}

const AND: Ending = { link: 'and', isNegative: false, isDenial: false };

/** A clause that stops at a comma, before its verb or its copula. */
export const ellipticalFrame: GrammarRule<Frame> = defineRule(() =>
  matchEither<Frame>(
    matchAll([phrases, matchWord('(?<=[をにへが],)')], ([value], { end }) =>
      value.length > 0 ? { phrases: value, verb: '', ending: AND, end } : undefined,
    ),
    matchAll([frame, matchWord(',')], ([value]) =>
      value.verb === undefined &&
      value.ending.link === 'final' &&
      !value.ending.isNegative &&
      !value.ending.isDenial
        ? { ...value, ending: AND }
        : undefined,
    ),
  ),
);

export const ordinarySegment: GrammarRule<Segment> = matchEither(
  mapRule(frame, (value) => (assertsNothing(value) ? undefined : toSegment(value))),
  addCost(
    mapRule(frame, (value) => (assertsNothing(value) ? toSegment(value) : undefined)),
    1,
  ),
  addCost(
    mapRule(ellipticalFrame, (value) => {
      const segment = listTerms(value).length > 0 ? toSegment(value) : undefined;
      return segment && { ...segment, isElliptical: true };
    }),
    1,
  ),
);
