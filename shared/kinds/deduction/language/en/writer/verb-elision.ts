// Says once the verb of parallel clauses.
import type { Category } from '../../../model';
import type { Lexicon } from '../../lexicon';
import { isLong, isMatchClause, type Clause } from './clause';

/** Matches the words of a verb before its complement, as in “was interviewed on Monday” or “paid £5”. */
const LEADING_VERB =
  /^(?:[a-z]+ ){1,4}?(?=(?:in|on|at|by|near|beside|behind|under|for|from|with|about|as|to(?= the | \p{Lu})|the|an?) (?!(?:at|on|for) )|[\d\p{Sc}])/u;

/**
 * Omits from all but the first of `clauses` a verb that they share: “Ana has the cat and Bo the dog”.
 *
 * @param glossedNames The subjects that are followed by an aside, and so keep their verb.
 */
export function elideVerbs(
  clauses: readonly Clause[],
  lexicon: Lexicon,
  glossedNames: readonly string[] = [],
): readonly Clause[] {
  const [first, ...others] = clauses;
  const verb = findLeadingVerb(first, lexicon);
  const getCategory = ({ row }: Clause): Category | undefined =>
    row && lexicon.getCategory(row.options[0]);
  const isParallel = (clause: Clause): boolean =>
    isMatchClause(clause) &&
    clause.subject !== undefined &&
    !isLong(clause.subject) &&
    // In “the 4-year-old 2”, the numbers would run together.
    !/\d/.test(clause.subject) &&
    !glossedNames.includes(clause.subject) &&
    findLeadingVerb(clause, lexicon) === verb &&
    clause.predicate !== first.predicate &&
    getCategory(clause) === getCategory(first);
  if (lexicon.level === 'child' || !verb || !isMatchClause(first) || !others.every(isParallel))
    return clauses;
  // “The man in the hat paid £4 and Bo £6” would have him pay Bo.
  if (isLong(first.subject ?? '') && /^(paid|pays) $/.test(verb)) return clauses;
  // “Ana has the first hearing and Bo the second” says its noun once.
  const noun = /(?<= the \w+) [a-z]+$/.exec(first.predicate)?.[0] ?? '';
  const isNounShared = others.every(({ predicate }) => predicate.endsWith(noun));
  const isOrdinal = getCategory(first)?.arrangement !== 'category';
  const end = noun && isNounShared && isOrdinal ? -noun.length : undefined;
  return [
    first,
    ...others.map((clause) => ({
      ...clause,
      predicate: clause.predicate.slice(verb.length, end),
    })),
  ];
}

/** Returns the words of `clause` before its complement. The noun of a label such as “number 2” is not one. */
function findLeadingVerb({ predicate, row }: Clause, lexicon: Lexicon): string | undefined {
  if (!row) return undefined;
  const [option] = row.options;
  const name = lexicon.getName(option);
  const isOrdered = lexicon.getCategory(option).arrangement !== 'category';
  if (
    isOrdered &&
    /^((is|was) )?[a-z]+ \S+$/.test(predicate) &&
    predicate.endsWith(name) &&
    !LEADING_VERB.test(predicate)
  )
    return predicate.slice(0, -name.length);
  const transitiveVerb = isOrdered && /^\w+ (an?|the) \w+ (?=(in|on|at) )/.exec(predicate)?.[0];
  if (transitiveVerb) return transitiveVerb;
  const labelIndex = predicate.indexOf(` ${lexicon.describeItem(option)}`);
  return LEADING_VERB.exec(predicate)?.[0].slice(0, labelIndex < 0 ? undefined : labelIndex + 1);
}
