// Words in English the conclusion from two facts that nobody can fit at once.
import { isAlias, type SentenceOf } from '../../explanation/argument';
import { isDescription, type ClauseGroup, type ClauseJoiner } from './clause-joiner';
import { writeWithGlosses } from './glosses';
import { groupPremises, statePremises } from './premises';

/** The objections to a consequence that the sentence before it has denied, in rotation. */
const REPEATED_OBJECTIONS = [
  'we have just ruled that out',
  'that is impossible, as we have seen',
  'we now know that to be false',
];

/** Returns `side` without its citation, if `otherSide`, which follows it, has the same. */
function omitCommonCitation(
  side: readonly ClauseGroup[],
  otherSide: readonly ClauseGroup[],
): readonly ClauseGroup[] {
  const [clause, otherClause, ...rest] = [...side.flat(), ...otherSide.flat()];
  const isCommon =
    side.length === 1 && rest.length === 0 && clause.citation === otherClause.citation;
  return isCommon ? [[{ ...clause, citation: '' }]] : side;
}

export function writeContrast(joiner: ClauseJoiner, contrast: SentenceOf<'contrast'>): string {
  const { reasons } = contrast;
  const aliases = reasons.filter(isAlias);
  const facts = reasons.filter((fact) => !aliases.includes(fact));
  return writeWithGlosses(joiner, aliases, facts, (glossedAliases) =>
    joinSides(joiner, {
      ...contrast,
      reasons: reasons.filter((fact) => !glossedAliases.includes(fact)),
    }),
  );
}

function joinSides(joiner: ClauseJoiner, contrast: SentenceOf<'contrast'>): string {
  const { reasons, opposites, results, isKey, isRepeat } = contrast;
  const [firstKey, secondKey] = [reasons, opposites].map((side) =>
    side.length === 1 ? joiner.toClause(side[0]).targetKey : undefined,
  );
  // The second side cannot echo a modal.
  const isEchoed = firstKey !== undefined && firstKey === secondKey;
  const firstSide = isEchoed ? joiner.group(reasons) : groupPremises(joiner, reasons);
  const secondSide = joiner.group(opposites);
  const isOneSentence = !joiner.isChild && firstSide.length === 1 && secondSide.length === 1;
  // “But” needs the first side directly before it.
  const premises = isOneSentence || isKey ? '' : statePremises(joiner, reasons, '', 1);
  if (isKey) joiner.setContext();
  const cause =
    isOneSentence || isKey
      ? `${joiner.joinCauses(omitCommonCitation(firstSide, secondSide))}, `
      : '';
  // After two predicates of one subject, “but Bo does not” could deny either.
  const isAmbiguous = (firstSide.at(-1)?.length ?? 0) > 1;
  const objection = isRepeat
    ? joiner.rotation.pickWording(...REPEATED_OBJECTIONS)
    : isAmbiguous
      ? joiner.joinGroups(secondSide)
      : joiner.joinElided(secondSide);
  const sides = joiner.finish(`${isKey ? 'the key is that ' : ''}${cause}but ${objection}`);
  // The conclusion can refer back to the first subject if no other description comes between.
  const hasDescription = secondSide
    .flat()
    .some(({ individuals }) => individuals.some(isDescription));
  joiner.setContext(isOneSentence && !hasDescription ? firstSide[0].at(-1) : undefined);
  return `${premises}${sides} ${joiner.finish(`so ${joiner.join(results)}`)}`;
}
