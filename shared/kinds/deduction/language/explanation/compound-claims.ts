// The arguments from a claim that joins two parts with “if”, “or” or “either”.
import { MIRRORED_RELATIONS } from '../../../../core/relation';
import { toOffsetComparison } from '../../comparisons';
import type { Mark, Pairing } from '../../marks';
import type { Statement } from '../../model';
import { getCitation, type Refutation, type Step } from '../../reasoning/step';
import { findRoles } from '../../testimony';
import type { Lexicon } from '../lexicon';
import type { Fact } from './argument';
import { recallPremises, type CardReason } from './card-premises';
import { planCard } from './card-sentences';
import { listOptions, toComparison, type Comparison, type Domains } from './comparison';
import { ComparisonRows } from './comparison-rows';
import type { Discourse } from './discourse';
import { createFact, involves } from './facts';
import { createPairing, isMatch, type CitedMark } from './reader-model';
import { findRow } from './statement-row';

/** Returns the claim that `step` reads, if it has two parts and cannot be a testimony. */
function findCompound(
  { lexicon }: Discourse,
  { reason }: Step,
): Extract<Statement, { parts: unknown }> | undefined {
  const claims = 'card' in reason ? (reason.claims ?? []) : [];
  if (claims.length !== 1 || findRoles(lexicon.declarations)) return undefined;
  const [{ statement }] = claims;
  const isCompound =
    statement.type === 'if' || statement.type === 'or' || statement.type === 'either';
  return isCompound && statement.parts.length === 2 ? statement : undefined;
}

/** Returns the ○ in the one cell of which `part` speaks, if it speaks of only one. */
function findCell({ lexicon }: Discourse, part: Statement): Pairing | undefined {
  const row = findRow(part, lexicon);
  return row?.options.length === 1 ? createPairing(row.item, row.options[0], true) : undefined;
}

const isInCell = (mark: Mark, { a, b }: Pairing): mark is Pairing =>
  involves({ mark }, a) && involves({ mark }, b);

/**
 * If the last step of `refutation` falsifies a compound claim, returns it with a step that concludes
 * one part from the other instead, and with the mark that contradicts that part.
 */
export function resolveLastPart(discourse: Discourse, refutation: Refutation): Refutation {
  const step = refutation.steps.at(-1);
  if (!step || refutation.conflictingMarks || step.reason.type !== 'card') return refutation;
  const marks = (findCompound(discourse, step)?.parts ?? [])
    .flatMap((part) => findCell(discourse, part) ?? [])
    .flatMap((cell) => step.premises.filter((mark) => isInCell(mark, cell)));
  // The argument continues from the sentence before, or else from the first part.
  const mark = marks.findLast((other) => !discourse.isRecent(other)) ?? marks.at(-1);
  if (!mark || step.premises.length < 2) return refutation;
  const lastStep = {
    ...step,
    premises: step.premises.filter((premise) => premise !== mark),
    conclusions: [{ ...mark, holds: !mark.holds }],
  };
  return { ...refutation, steps: refutation.steps.with(-1, lastStep), conflictingMarks: [mark] };
}

/**
 * Returns a refutation of the opposite of the one × that `step` gets from the cases of an “if”, if
 * there is one. “Either the condition is false, or…” is no way in which a reader argues.
 */
export function refuteByCondition(discourse: Discourse, step: Step): Refutation | undefined {
  const { reason, premises, conclusions } = step;
  const [cross] = conclusions;
  const compound = findCompound(discourse, step);
  if (reason.type !== 'eitherOr' || compound?.type !== 'if') return undefined;
  if (conclusions.length !== 1 || cross.type !== 'pair' || cross.holds) return undefined;
  const hypothesis = { ...cross, holds: true };
  const model = discourse.model.clone();
  model.addUnstated(hypothesis, []);
  const cells = compound.parts.flatMap((part) => findCell(discourse, part) ?? []);
  const marks = cells.flatMap(
    (cell) => [cell, { ...cell, holds: false }].find((mark) => model.isKnown(mark)) ?? [],
  );
  if (marks.length === 0 || marks.length < cells.length) return undefined;
  const conflict: Step = {
    ...step,
    reason: { type: 'card', card: reason.card, claims: reason.claims },
    premises: marks.length === 2 ? marks : [hypothesis, ...premises, ...marks],
    conclusions: [],
  };
  return { hypothesis, steps: [conflict] };
}

/** Whether no values within `domains` satisfy `comparison`. */
function isImpossible(comparison: Comparison, domains: Domains): boolean {
  const [term] = comparison.terms;
  const options = listOptions(comparison, term, domains);
  return !options.some((option) => domains.get(term)?.includes(option) ?? true);
}

/** Returns the opposite of `comparison`. Of two different individuals, one who is not lower is higher. */
function negate({ statement, terms }: Comparison, lexicon: Lexicon): Statement {
  const isStrictOrder =
    statement.type === 'compare' &&
    (statement.relation === '<' || statement.relation === '>') &&
    toOffsetComparison(statement)?.gap === 0 &&
    lexicon.getCategory(terms[0]) === lexicon.getCategory(terms[1]);
  return isStrictOrder
    ? { ...statement, relation: MIRRORED_RELATIONS[statement.relation] }
    : { type: 'not', part: statement };
}

function describePart({ isSupposing, lexicon }: Discourse, part: Comparison, holds: boolean): Fact {
  return { ...createFact(holds ? part.statement : negate(part, lexicon)), isSupposed: isSupposing };
}

/**
 * Plans a step on a compound claim with one part that is a comparison, with a sentence that says
 * whether that part holds. Returns `false` if the step is to be worded as any other card's.
 */
export function planComparedPart(discourse: Discourse, step: Step, reason: CardReason): boolean {
  const { lexicon } = discourse;
  const parts = (findCompound(discourse, step)?.parts ?? []).flatMap((part) => {
    const [affirmation, negation] = [true, false].map((holds) =>
      toComparison(part, lexicon, holds),
    );
    return affirmation && negation ? { affirmation, negation } : [];
  });
  if (parts.length !== 1 || reason.cases) return false;
  const [{ affirmation, negation }] = parts;
  const rows = new ComparisonRows(discourse, affirmation, step.premises, true);
  const isInRows = (mark: Mark): boolean =>
    affirmation.terms.some((term) => rows.listMarks([mark], term).length > 0);
  const otherPremises = step.premises.filter((mark) => !isInRows(mark));
  const isJustSupposed = ({ mark }: CitedMark): boolean =>
    discourse.isHypothesis(mark) && discourse.isRecent(mark);
  const recallDomains = (): Fact[] =>
    rows.recallDomains(rows.domains).filter(({ marks }) => !marks.every(isJustSupposed));

  const isTrue = isImpossible(negation, rows.domains);
  if (isTrue || isImpossible(affirmation, rows.domains)) {
    const results = [describePart(discourse, affirmation, isTrue)];
    discourse.say({ type: 'inference', reasons: recallDomains(), results });
    planCard(discourse, { ...step, premises: otherPremises }, reason, true);
    return true;
  }

  const givesConclusions = (comparison: Comparison): boolean =>
    step.conclusions.every((mark) =>
      comparison.terms.some((term) =>
        rows.listMarks([mark], term).some(({ option }) => {
          const options = (rows.domains.get(term) ?? rows.listOpenOptions(term)).filter(
            (other) => (other === option) !== isMatch(mark),
          );
          return isImpossible(comparison, new Map([...rows.domains, [term, options]]));
        }),
      ),
    );
  const holds = givesConclusions(affirmation);
  if (step.conclusions.length === 0 || holds === givesConclusions(negation)) return false;
  discourse.say({
    type: 'inference',
    ...recallPremises(discourse, otherPremises, reason),
    by: getCitation(reason),
    results: [describePart(discourse, affirmation, holds)],
  });
  const results = discourse.conclude(step.conclusions);
  discourse.say({ type: 'inference', reasons: recallDomains(), isContinued: true, results });
  return true;
}
