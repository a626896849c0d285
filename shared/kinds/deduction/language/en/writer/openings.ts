// Chooses the words that open an English conclusion whose reasons are in earlier sentences.
import type { Citation } from '../../../reasoning/step';
import type { Inference } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { nameClue, nameSource } from './clause';
import type { ClauseJoiner } from './clause-joiner';

const hasPremise = ({ isContinued, reasons }: Inference): boolean =>
  isContinued === true || reasons.length > 0;

/** Returns an opening that names `by`, the clue of `inference`. */
function chooseClueOpening(
  joiner: ClauseJoiner,
  by: Citation,
  inference: Inference,
  { previous }: Context,
): string {
  const { results } = inference;
  if (joiner.isChild) return `${hasPremise(inference) ? 'now ' : ''}${nameClue(by)} tells us that `;
  const isArrangement =
    previous?.type === 'subset' &&
    previous.results.length === 0 &&
    results.length >= previous.items.length;
  if (isArrangement) return `only one arrangement fits ${nameSource(by)}: `;
  if (!hasPremise(inference) || by.isAssumed) return `by ${nameSource(by)}, `;
  const templates = results[0].isSupposed
    ? ['by {}, ', 'from {} it follows that ']
    : ['by {}, then, ', '{} now shows that '];
  return joiner.rotation.pickWording(...templates).replace('{}', nameClue(by));
}

/** Returns an opening for `inference`, which uses no clue. */
function chooseConnective(
  joiner: ClauseJoiner,
  inference: Inference,
  { previous, previousText }: Context,
): string {
  const { reasons, results, isContinued, isCorollary } = inference;
  const [{ isSupposed, verdict, citations, steps }] = results;
  if (!hasPremise(inference) && isSupposed && verdict) return 'in that case, ';
  if (joiner.isBrief && previousText === '' && reasons.length === 0) return '';
  if (joiner.isChild) return isCorollary || reasons.length === 0 ? 'that means ' : 'so ';
  if (isCorollary || (isContinued && !previous && citations.length + steps.length > 0))
    return joiner.rotation.pickWording('this means that ', 'it follows that ');
  return /\bso\b/i.test(previousText) ? 'therefore ' : 'so ';
}

/** Returns the words before the results of `inference`, with a final space, or else ''. */
export function chooseOpening(
  joiner: ClauseJoiner,
  inference: Inference,
  context: Context,
): string {
  const { reasons, results, by, isAnalogous, isParallel } = inference;
  const isFirstConsequence = context.previous?.type === 'suppose' && reasons.length === 0;
  if (isFirstConsequence && results[0].statement.type !== 'if')
    return by ? `then, by ${nameSource(by)}, ` : 'then ';
  if (isAnalogous) return 'by the same reasoning, ';
  if (isParallel)
    return by ? `by ${nameSource(by)}, it also follows that ` : 'it also follows that ';
  return by
    ? chooseClueOpening(joiner, by, inference, context)
    : chooseConnective(joiner, inference, context);
}
