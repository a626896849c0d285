// Words a ○ that only says who a term of a clue is as an aside: “Ana (the cat owner)”.
import { groupBy } from '../../../../../core/lists';
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Fact } from '../../explanation/argument';
import { findPossession } from '../predicates';
import type { ClauseJoiner } from './clause-joiner';

/**
 * Returns the text of `write`, with an aside for each of `aliases` whose name one of `facts` mentions.
 *
 * @param write Receives the aliases that are worded as asides.
 */
export function writeWithGlosses(
  joiner: ClauseJoiner,
  aliases: readonly Fact[],
  facts: readonly Fact[],
  write: (glossedAliases: readonly Fact[]) => string,
): string {
  const mentionedNames = facts
    .map((fact) => joiner.toClause(fact))
    .flatMap(({ individuals, subject, predicate }) =>
      individuals.filter((name) => !`${subject} ${predicate}`.includes(`${name}’s`)),
    );
  const candidates = aliases.flatMap((fact) => {
    const { row } = joiner.toClause(fact);
    const [name, description] = row
      ? [row.item, row.options[0]].map((item) => joiner.lexicon.describeIndividual(item))
      : [];
    if (!name || !mentionedNames.includes(name)) return [];
    // “Ana’s jar (the jar with the plums)” says its noun once.
    const noun = findPossession([name]);
    const head = new RegExp(
      `(?<=^the )${noun}(?= (with|from|to|that|[io]n|\\w+ed) )|(?<= )${noun}$`,
    );
    const aside = noun ? description.replace(head, 'one') : description;
    return { fact, name, description: fact.isSupposed ? `as ${aside}` : aside };
  });
  const glosses = [...groupBy(candidates, ({ name }) => name).values()]
    .filter((group) => group.length === 1)
    .flat();
  const newGlosses = glosses.filter(({ fact }) => !joiner.isRecentlyStated(fact, 1));
  joiner.glossedNames = newGlosses.map(({ name }) => name);
  const plainText = write(glosses.map(({ fact }) => fact));
  joiner.glossedNames = [];
  // Before a citation, commas take the place of a second pair of brackets.
  return newGlosses.reduce(
    (text, { name, description }) =>
      text.replace(
        new RegExp(`${escapePattern(name)}(?![\\p{L}’])( \\()?`, 'u'),
        (_, bracket?: string) =>
          bracket ? `${name}, ${description}${bracket}` : `${name} (${description})`,
      ),
    plainText,
  );
}
