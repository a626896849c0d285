// The recursive rules: a noun phrase may contain a clause, whose phrases are noun phrases.
import { addCost, defineRule, mapRule, matchRepeated } from '../../../parser/combinators';
import { listPredicateConjuncts } from '../../../parser/form-builders';
import { coordinate, createEachList } from '../meaning/attachments';
import { listTerms, toComplement, type Adverb, type Argument, type Frame } from '../meaning/frames';
import {
  combineEntities,
  EMPTY_ENTITY,
  findValueKind,
  getPartOfSpeech,
  isHomogeneous,
  isName,
  type List,
  type Nominal,
} from '../meaning/nominals';
import { createPredicate } from '../meaning/predicates';
import { hasOnlyTerms } from '../meaning/relative-clauses';
import { constant, count } from './amounts';
import {
  attachText,
  matchAll,
  matchChain,
  matchEither,
  matchTable,
  matchWord,
  skipComma,
  skipWord,
  type GrammarRule,
} from './combinators';
import { anyEnding } from './endings';
import { headNoun, simpleStep, type NominalStep } from './modifiers';
import { adverb, createArgument, marking } from './particles';
import { position } from './positions';
import { relation } from './relations';
import { createRelativeStep } from './relative-steps';
import { threshold } from './thresholds';
import { verb } from './verbs';
import { anaphor, everyone, total, word } from './words';

const MAX_PHRASE_COUNT = 8;

const conjunction = matchTable<List['connective']>([
  ['と,? ,?(?:及び|および|並びに|そして|それに),? や,? , ・ →', 'and'],
  [
    'か?,?(?:または|又は|あるいは|或いは|もしくは|若しくは|それとも|さもなければ|さもなくば|そうでなければ),? か,?でなければ,? か,?',
    'either',
  ],
]);

/** Whether `left` is a name whose modifier may also apply to `right`, as in `犬を飼っていないAとB`. */
function mayShareModifier(left: Nominal, right: Nominal): boolean {
  if (left.type !== 'entity' || !left.description || left.head || !isName(right)) return false;
  const conjuncts = listPredicateConjuncts(left.description);
  return (
    left.referents.at(-1)?.isName === true &&
    conjuncts.some(({ type }) => type === 'not' || type === 'compare')
  );
}

/** Adds a part to a list. A list of one category is preferred to any other grouping. */
const coordinationStep: GrammarRule<NominalStep> = defineRule(() => {
  const createStep = (isPreferred: boolean): GrammarRule<NominalStep> =>
    matchAll([attachText(conjunction), nominal], ([[connective, separator], right]) =>
      right.type !== 'entity' || !right.description || (isPreferred && !right.isMention)
        ? undefined
        : (left) => {
            if (mayShareModifier(left, right)) return undefined;
            const list = coordinate(left, connective, right);
            if (!list || isHomogeneous(list) !== isPreferred) return undefined;
            const maySpanClauses = !isPreferred && separator === ',' && left.type === 'entity';
            return { ...list, maySpanClauses };
          },
    );
  return matchEither(createStep(true), addCost(createStep(false), 1));
});

/** `Aより高く、Bより低い人`. It has a high cost, because the first half is usually a main clause. */
const stackedStep: GrammarRule<NominalStep> = defineRule(() =>
  addCost(
    matchAll([anyEnding, skipComma, nominal], ([[partOfSpeech, ending], , rest]) =>
      ending.link === 'and' &&
      !ending.isNegative &&
      !ending.isDenial &&
      rest.type === 'entity' &&
      rest.head &&
      rest.description &&
      !rest.isMention
        ? (first) =>
            first.type === 'entity' && first.isOpen && first.partOfSpeech === partOfSpeech
              ? combineEntities(first, rest)
              : undefined
        : undefined,
    ),
    3,
  ),
);

/** `Aさん(犬は飼っていない)`. */
const asideStep: GrammarRule<NominalStep> = defineRule(() =>
  matchAll([matchWord('\\('), frame, matchWord('。?\\)')], ([, content]) => (owner) => {
    if (owner.type !== 'entity' || !owner.description || content.ending.link !== 'final')
      return undefined;
    const aside = hasOnlyTerms(content)
      ? createPredicate(content, listTerms(content), owner)
      : undefined;
    const extended = aside && combineEntities({ ...EMPTY_ENTITY, aside }, owner);
    return extended && { ...extended, phraseStart: undefined };
  }),
);

/** `赤ブーツ` and `医者A`. */
const appositionStep: GrammarRule<NominalStep> = addCost(
  mapRule(
    word,
    (head) => (modifier) =>
      modifier.type === 'entity' &&
      modifier.isMention &&
      head.isMention &&
      modifier.partOfSpeech === 'noun' &&
      !modifier.head
        ? combineEntities(modifier, head)
        : undefined,
  ),
  1,
);

export const nominal: GrammarRule<Nominal> = defineRule(() =>
  matchChain(
    matchEither<Nominal>(
      word,
      position,
      threshold,
      matchAll([total, matchWord('の'), position], ([, , value]) => value),
      // In `アンカーの5区`, both words name one position. It costs more than reading them as two facts.
      addCost(
        matchAll([position, matchWord('の'), word], ([end, , value]) =>
          end.type === 'entity' && end.isExtreme && findValueKind(value) && value.referents[0].isEnd
            ? value
            : undefined,
        ),
        1,
      ),
      anaphor,
      everyone,
      constant,
      count,
      addCost(relation, 1),
      matchAll([matchWord('その それより[もは]?'), relation], ([, value]) => ({
        ...value,
        isAnaphoric: true,
      })),
      // After a particle, the verb has that phrase as its own.
      matchAll(
        [matchWord('(?<![をにがでとへても]|から)'), verb, headNoun],
        ([, { text, ending }, head]) => {
          if (ending.link !== 'attributive' || ending.isNegative || ending.isDenial)
            return undefined;
          return head.type === 'entity' ? { ...head, clauseVerb: text } : head;
        },
      ),
      matchAll([matchWord('「'), nominal, matchWord('」')], ([, value]) => value),
    ),
    defineRule(() =>
      matchEither(
        simpleStep,
        coordinationStep,
        createRelativeStep({ nominal, phrase, predicate }),
        stackedStep,
        asideStep,
        appositionStep,
      ),
    ),
  ),
);

const simpleArgument: GrammarRule<Argument> = defineRule(() =>
  matchAll([nominal, marking], ([value, marks]) => createArgument(value, marks)),
);

/** `AもBも` and `1階にも2階にも`. */
const listedArgument: GrammarRule<Argument> = defineRule(() =>
  mapRule(
    matchRepeated(
      matchAll([simpleArgument, skipWord(',?(?:また|そして),? ,')], ([value]) =>
        value.particle.endsWith('も') ? value : undefined,
      ),
      2,
      10,
    ),
    (parts) => {
      const list = createEachList(parts.map((part) => part.nominal));
      const isParallel = parts.every(({ particle }) => particle === parts[0].particle);
      return list && isParallel ? { ...parts[0], nominal: list } : undefined;
    },
  ),
);

const phrase: GrammarRule<Argument | Adverb> = defineRule(() =>
  matchEither<Argument | Adverb>(simpleArgument, listedArgument, adverb),
);

/** The last words of a clause: a verb, or a complement with its ending. */
const predicate: GrammarRule<Frame> = defineRule(() =>
  matchEither<Frame>(
    mapRule(verb, ({ text, ending }, { end }) => ({ phrases: [], verb: text, ending, end })),
    matchAll(
      [
        nominal,
        skipWord('だけ のみ (?:ただ)?(?:[1一]人|ひとり)(?:だけ)? から(?=[だで])'),
        anyEnding,
      ],
      ([complement, suffix, [partOfSpeech, ending]], { end }) =>
        getPartOfSpeech(complement) === partOfSpeech
          ? { phrases: [toComplement(complement, suffix !== '' && suffix !== 'から')], ending, end }
          : undefined,
    ),
    // `AでもBでもない`, `赤くも青くもない`
    matchAll(
      [
        matchRepeated(
          matchAll([nominal, matchWord('[でく]も,?(?:また,?)?')], ([value, particle]) =>
            getPartOfSpeech(value) === (particle.startsWith('で') ? 'noun' : 'adjective')
              ? value
              : undefined,
          ),
          1,
          10,
        ),
        nominal,
        matchWord('(?=[でく]も)'),
        anyEnding,
      ],
      ([firstParts, last, , [partOfSpeech, ending]], { end }) => {
        const list = createEachList([...firstParts, last]);
        return list && getPartOfSpeech(last) === partOfSpeech
          ? { phrases: [toComplement(list)], ending, end }
          : undefined;
      },
    ),
  ),
);

/** The phrases of a main clause. Each costs more than in a relative clause, which is the nearer host. */
export const phrases: GrammarRule<readonly (Argument | Adverb)[]> = defineRule(() =>
  matchRepeated(
    defineRule(() =>
      addCost(
        matchAll([phrase, skipComma], ([value]) => value),
        1,
      ),
    ),
    0,
    MAX_PHRASE_COUNT,
  ),
);

export const frame: GrammarRule<Frame> = defineRule(() =>
  matchAll(
    [
      phrases,
      predicate,
      skipWord('。?\\((?:順不同|(?:どちら|どっち)が[^()]{1,8}かは[^()]{2,10})\\)'),
    ],
    ([first, rest, note]) => ({
      ...rest,
      phrases: [...(note ? (['inAnyOrder'] as const) : []), ...first, ...rest.phrases],
    }),
  ),
);
