// Japanese recalls who has an item by a modifier of the name: 8さいのAさん.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Id } from '../../../model';
import type { Fact } from '../../explanation/argument';
import { findRow, isMatchRow } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import { isSimplePast, toAttributive } from '../inflection';
import { areColors, MEMBERSHIP } from '../phrase-rules';
import { createSpeller } from '../spelling';
import { hasCopula, POSITION, type Clause } from './clause';
import { findHeadNoun } from './short-descriptions';

/** Matches the last two characters of a modifier and the first of a name, if they would read as one word: つれたらいたさん. */
const RUN_ON = /^(.た[こただら]|(?!い)[ぁ-ん]の[りでにのはも]|.の(こと|の))/;

/** Returns the words for `name` without the noun for what it owns: 葵さん for 葵さんの本. */
export const describeOwner = (name: Id, lexicon: Lexicon): string =>
  lexicon
    .describeItem(name)
    .replace(new RegExp(`の ?${escapePattern(lexicon.noun.singular)}$`), '');

/** Returns the words that say, before a name, that it has `option`, unless they would be no phrase: 11時のA. */
function describeModifier(option: Id, lexicon: Lexicon): string | undefined {
  const description = lexicon.describeIndividual(option);
  const name = lexicon.getName(option);
  const predicate = lexicon.describePhrase(option, 'is');
  const head = findHeadNoun(description, lexicon);
  const words = head ? description.slice(0, -head.length).trim() : '';
  const isBare = description.replace(/の[^の]+$/, '') === name;
  // コーラのかきごおりのA would make A the ice, but 赤の傘のA is clear.
  const needsVerb =
    predicate.startsWith(`${name}の`) &&
    !hasCopula(predicate) &&
    !areColors(lexicon.getContext(lexicon.getCategory(option).id).itemNames);
  if (!isBare) return /[ぁ-ん]$/.test(words) && !needsVerb ? words : toAttributive(predicate);
  if (description === name || POSITION.test(name) || MEMBERSHIP.test(name) || name.endsWith('号'))
    return `${name}の`;
  return hasCopula(predicate) ? undefined : toAttributive(predicate);
}

/** Whether `modifier` and `attribute` have verbs that do not go together, as in 犬を飼うAが来たの, or make a chain of の: 赤の傘のAの席. */
const isStacked = (modifier: string, attribute: string): boolean =>
  modifier.endsWith('の')
    ? attribute.startsWith('の') && /[のが].+の/.test(modifier)
    : attribute.startsWith('が') && !isSimplePast(modifier);

/**
 * Returns `clause`, which states `fact`, with the ○ `link` as a modifier of its name. Returns
 * `undefined` if it lacks that name, or if the modifier could be taken to include another.
 */
export function embedLink(
  link: Fact,
  fact: Fact,
  clause: Clause,
  lexicon: Lexicon,
): Clause | undefined {
  const row = findRow(link.statement, lexicon);
  if (!isMatchRow(row) || link.verdict || fact.verdict) return undefined;
  const [option] = row.options;
  if (!lexicon.isName(row.item) || lexicon.isShared(option)) return undefined;
  const spell = createSpeller(lexicon.level);
  const name = lexicon.describeIndividual(row.item);
  const possessor = describeOwner(row.item, lexicon);
  const isOwnPhrase = possessor !== name && lexicon.getCategory(option).arrangement === 'category';
  const modifier = isOwnPhrase ? '' : describeModifier(option, lexicon);
  if (modifier === undefined) return undefined;
  if (lexicon.level !== 'child' && RUN_ON.test(modifier.slice(-2) + name)) return undefined;
  // 葵さんの2番の傘 would be one of several that 葵 owns.
  const phrase = isOwnPhrase
    ? spell`${possessor}の ${lexicon.describeIndividual(option)}`
    : spell`${modifier} ${name}`;
  const { owner, attribute, predicate } = clause;
  const { type } = fact.statement;
  if (type === 'between' && owner !== undefined && owner !== name) {
    const term = (owner + predicate).includes(name) ? name : lexicon.describeIndividual(option);
    if (owner === term) return { ...clause, owner: phrase };
    // A comma keeps the modifier of the first end from including the second.
    const end = new RegExp(
      `^${escapePattern(term)}と[、 ]?|(?<=と[、 ]?)${escapePattern(term)}(?=の ?間)`,
    );
    return end.test(predicate)
      ? {
          ...clause,
          predicate: predicate.replace(end, (_, offset: number) =>
            offset === 0 ? `${phrase}と、` : phrase,
          ),
        }
      : undefined;
  }
  const isOwnAttribute = attribute !== '' && clause.category === lexicon.getCategory(option).id;
  if (owner === name)
    return isStacked(modifier, attribute) || isOwnAttribute
      ? undefined
      : { ...clause, owner: phrase };
  const isAlone =
    owner === undefined
      ? type === 'if'
      : type !== 'between' && (clause.row?.options.length ?? 1) === 1;
  const mention = [name, spell`${possessor}の もの`].find((text) => predicate.startsWith(text));
  return isAlone && mention
    ? { ...clause, predicate: phrase + predicate.slice(mention.length) }
    : undefined;
}
