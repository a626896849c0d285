// Names what the key step of a short solution settles.
import type { Id } from '../../../model';
import { isPersonalAttribute } from '../headings';
import type { ClauseBuilder } from './clause-builder';

/** Returns Aの傘 for the individual of `item` and the category of `option`, which may be a trait. */
export function describeKeyTopic(item: Id, option: Id, builder: ClauseBuilder): string {
  const { lexicon, spell } = builder;
  const individual = lexicon.describeIndividual(item);
  if (!lexicon.isItem(option)) return spell`${individual}の ${lexicon.getName(option)}`;
  if (lexicon.isName(option))
    return spell`${individual}が ${lexicon.noun.isPerson ? 'だれ' : 'どれ'}なのかと いう 点`;
  const row = { item, options: [option], negated: false };
  const { attribute } = builder.toValueClause(builder.buildRowClause(row));
  const { name } = lexicon.getCategory(option);
  const noun = attribute.slice(1).trim();
  // Aの魚 would not say that its size is meant.
  const isOtherHeading =
    noun !== name && lexicon.declarations.categories.some((category) => category.name === noun);
  if (attribute.startsWith('の'))
    return individual + attribute + (isOtherHeading ? spell`の ${name}` : '');
  const isObject = lexicon.describePhrase(option, 'is').startsWith(`${lexicon.getName(option)}を`);
  if (isObject && attribute !== '' && !builder.isOrdered(option))
    return spell`${individual}が 何を ${attribute.slice(1, -1).trim()}か`;
  // 行った行き先 would say its verb twice.
  const takesVerb = /[たるだうくす]の$/.test(attribute) && !attribute.includes(name[0]);
  if (takesVerb && (!builder.isOrdered(option) || name === '階' || !isPersonalAttribute(name)))
    return spell`${individual}${attribute.slice(0, -1)} ${name}`;
  const hasAttribute =
    name !== lexicon.noun.singular && (!lexicon.noun.isPerson || isPersonalAttribute(name));
  return hasAttribute
    ? spell`${individual}の ${name}`
    : spell`${individual}の ${builder.selectByLevel('候補', 'こうほ')}を しぼる こと`;
}
