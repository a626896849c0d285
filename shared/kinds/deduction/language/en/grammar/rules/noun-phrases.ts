// Whole noun phrases: heads with their modifiers, quantified phrases and lists.
import { addCost, defineRule, mapRule, matchAny, matchSequence } from '../../../parser/combinators';
import { coordinate } from '../../../parser/form-builders';
import type { Predicate } from '../../../parser/logical-form';
import type { Token } from '../lattice/tokens';
import { findLemma, SERVICE_VERBS } from '../vocabulary/verbs';
import { openWord } from './amounts';
import { head, ownedPhrase } from './base-phrases';
import { matchList } from './coordination';
import { createAdjacency, NEIGHBOUR } from './distances';
import { mergeMeanings } from './duplicates';
import { trailingFiller } from './filler';
import { modifiedHead } from './modified-heads';
import { aside, objectRelative, relativeClause, type Modifier } from './modifiers';
import {
  basePhrase,
  createIndividual,
  nounPhrase,
  phraseList,
  singlePhrase,
  type Nominal,
} from './phrases';
import { countOfOthers, describedQuantity, listedQuantity, memberOf } from './quantifiers';
import { lookAhead, matchTable, matchWords, addValueCost, type EnglishRule } from './terminals';
import { verbPhrase } from './verb-phrases';

const createClausalPhrase = (description: Predicate, sort: Nominal['sort']): Nominal => ({
  phrase: createIndividual(description),
  sort,
  shape: 'clausal',
  nouns: [],
});

/** “Whoever has the cat”, “whichever boat is red”. */
const freeRelative = addValueCost(
  matchSequence(
    [
      matchAny<Token, Pick<Nominal, 'sort' | 'nouns'>>(
        matchTable({
          'whoever|whoever it (is|was) (that|who)|whomever|(he|she) who': {
            sort: 'person',
            nouns: [],
          },
          'whatever [we]|whichever': { sort: 'attribute', nouns: [] },
        } as const),
        matchSequence([matchWords('whichever|whatever'), head], ([, noun]) =>
          noun.description.length === 0 ? noun : undefined,
        ),
      ),
      verbPhrase,
    ],
    // “Whoever is not the vet” is several individuals.
    ([noun, { build, isCompound }]) => {
      const description = build(noun);
      return description.type === 'not'
        ? undefined
        : { ...createClausalPhrase(description, noun.sort), isCompound };
    },
  ),
  ({ isCompound }) => (isCompound ? 0.75 : 0),
);

/** “Whatever Bo was selling”. */
const freeObjectRelative = matchSequence(
  [matchWords('whatever'), objectRelative],
  ([, { build }]) => createClausalPhrase(build({ sort: 'attribute', nouns: [] }), 'attribute'),
);

const neighbourOf = matchSequence(
  [matchWords(`(a|an|the) ${NEIGHBOUR} (of|to)`), nounPhrase.rule],
  ([, { phrase }], span): Nominal => {
    const property = createAdjacency(phrase, span);
    return { ...createClausalPhrase(property, 'person'), property };
  },
);

/** “A neighbour who keeps cats”, as an object. */
const neighbourWho = matchSequence(
  [matchWords(`a ${NEIGHBOUR}`), relativeClause],
  ([, { build }], span): Nominal => {
    const property = createAdjacency(createIndividual(build({ sort: 'person', nouns: [] })), span);
    return { ...createClausalPhrase(property, 'attribute'), property };
  },
);

/** “Ana and her dog Rex” is one individual, although its verb is plural. */
const ownerWithItem = matchSequence(
  [
    basePhrase.rule,
    matchWords('and'),
    lookAhead((word) => /^(his|her|their)$/.test(word?.text ?? '')),
    matchAny(
      basePhrase.rule,
      matchSequence(
        [matchWords('his|her|their'), openWord, matchWords(','), basePhrase.rule],
        ([, noun, , name]) => (noun.isCategoryNoun && name.shape === 'name' ? name : undefined),
      ),
    ),
  ],
  ([owner, , , item]): Nominal | undefined => {
    if (owner.sort !== 'person' || item.sort === 'person' || item.shape === 'pronoun')
      return undefined;
    const noun = addAside(owner, { build: () => ({ type: 'is', object: item.phrase }) });
    return noun && { ...noun, shape: 'compound' };
  },
);

/** “Mending the clock” has the clock's price or time. */
const gerundPhrase = matchSequence([openWord, basePhrase.rule], ([{ text, skipCost }, noun]) =>
  text.endsWith('ing') && !skipCost && findLemma(SERVICE_VERBS, text) && noun.sort !== 'person'
    ? noun
    : undefined,
);

const definitePhrase: EnglishRule<Nominal> = defineRule(() =>
  matchAny<Token, Nominal>(
    basePhrase.rule,
    mapRule(modifiedHead, (noun) =>
      (noun.shape === 'modified' || noun.shape === 'clausal') && !noun.isBare ? noun : undefined,
    ),
    freeRelative,
    addCost(freeObjectRelative, 0.5),
    addCost(ownerWithItem, -0.5),
    // “Ana and her dog”, where dogs are a category, are one individual.
    addCost(
      matchSequence([basePhrase.rule, matchWords('and (his|her)'), openWord], ([name, , noun]) =>
        name.shape === 'name' && noun.isCategoryNoun
          ? { ...name, shape: 'simple' as const }
          : undefined,
      ),
      0.25,
    ),
    // “Horace the saddler”.
    matchSequence(
      [basePhrase.rule, lookAhead((word) => word?.text === 'the'), basePhrase.rule],
      ([name, , role]) =>
        name.shape === 'name' && name.sort === role.sort && name.sort !== 'attribute'
          ? addAside(name, { build: () => ({ type: 'is', object: role.phrase }) })
          : undefined,
    ),
    neighbourOf,
    neighbourWho,
  ),
);

/** Matches `rule` and some skipped words after it: “the oldest child in the class”. */
const matchExtended = (rule: EnglishRule<Nominal>): EnglishRule<Nominal> =>
  addCost(
    matchSequence([rule, trailingFiller], ([noun, words]) =>
      words.at(0)?.wordClass === 'preposition' && noun.shape !== 'pronoun' ? noun : undefined,
    ),
    0.25,
  );

function addAside(noun: Nominal, modifier: Modifier): Nominal | undefined {
  const { phrase } = noun;
  if (phrase.type !== 'individual') return undefined;
  const sort = modifier.isPersonal ? 'person' : noun.sort;
  return {
    ...noun,
    phrase: { ...phrase, aside: modifier.build({ sort, nouns: noun.nouns }) },
    shape: 'clausal',
    property: undefined,
    valueType: undefined,
    measure: undefined,
  };
}

/** An aside describes the nearest noun that fits it: “who” is seldom a thing. */
const phraseWithAside = addValueCost(
  matchSequence(
    [matchAny(definitePhrase, matchExtended(basePhrase.rule)), aside],
    ([noun, modifier]) => {
      const value = addAside(noun, modifier);
      const isThing = modifier.isPersonal && noun.sort !== 'person' && noun.shape === 'simple';
      const isOuter = noun.shape === 'clausal' || noun.shape === 'modified';
      return value && { ...value, cost: (isThing ? 0.5 : 0) + (isOuter ? 0.25 : 0) };
    },
  ),
  ({ cost }) => cost,
);

/** The individuals of a list, or a placeholder for those of the previous clause. */
export const individuals: EnglishRule<readonly Nominal[]> = defineRule(() =>
  mapRule(phraseList.rule, ({ parts, connective, hasCorrelative }) =>
    connective === 'and' && !hasCorrelative ? parts : undefined,
  ),
);

singlePhrase.define(
  mergeMeanings(
    matchAny(
      definitePhrase,
      phraseWithAside,
      addCost(memberOf, -0.25),
      addCost(listedQuantity, 0.25),
    ),
  ),
);

const extendedPhrase: EnglishRule<Nominal> = mergeMeanings(
  matchAny(
    singlePhrase.rule,
    matchExtended(matchAny(basePhrase.rule, describedQuantity)),
    addCost(ownedPhrase, 0.25),
    addCost(gerundPhrase, 1),
  ),
);

phraseList.define(matchList(extendedPhrase, { commaCost: 1 }));

export const coordinatedPhrase = mapRule(phraseList.rule, ({ parts, connective }): Nominal => ({
  phrase: coordinate(
    connective,
    parts.map(({ phrase }) => phrase),
  ),
  sort: parts.every(({ sort }) => sort === parts[0].sort) ? parts[0].sort : 'attribute',
  shape: 'compound',
  nouns: parts.flatMap(({ nouns }) => nouns),
}));

nounPhrase.define(
  matchAny(extendedPhrase, coordinatedPhrase, countOfOthers, addCost(describedQuantity, 0.25)),
);
