// The ways in which a noun phrase grows that involve no other clause or noun phrase.
import { defineRule, mapRule, matchOptional } from '../../../parser/combinators';
import { toBearerLinks } from '../../../parser/link-words';
import type { Predicate } from '../../../parser/logical-form';
import { addRelationCues, attachHead, bindRelation } from '../meaning/attachments';
import { addEntityCues, getContextCues } from '../meaning/cues';
import {
  createOpenEntity,
  EMPTY_ENTITY,
  getPartOfSpeech,
  isConjunction,
  isIdentified,
  isReferring,
  isSet,
  linkEntity,
  listEntities,
  toEveryone,
  toNounPhrase,
  toPredicate,
  type Entity,
  type List,
  type Nominal,
} from '../meaning/nominals';
import { amount } from './amounts';
import {
  matchAll,
  matchEither,
  matchTable,
  matchWord,
  skipComma,
  skipWord,
  type GrammarRule,
  type Step,
} from './combinators';
import { measurePhrase } from './comparisons';
import { position } from './positions';
import { relation } from './relations';
import { word } from './words';

export type NominalStep = Step<Nominal>;

const oneThing = matchWord('(?<=[たる])一[冊品枚匹杯句台本軒曲皿鉢頭羽](?=[はがのをでだ])');

/** `取り寄せた一冊` is a book, unless 一冊 is a value of the puzzle. */
const counterNoun: GrammarRule<Entity> = (chart, start) =>
  oneThing(chart, start)
    .filter(() => chart.getTokensAt(start).every(({ type }) => type !== 'mention'))
    .map((match) => ({ ...match, value: EMPTY_ENTITY }));

/** A noun that a modifier can have as its head. The の of `買ったのは` is one with no meaning. */
export const headNoun: GrammarRule<Entity | List> = defineRule(() =>
  matchEither<Entity | List>(
    word,
    matchAll([matchWord('「'), word, matchWord('」')], ([, value]) => value),
    position,
    counterNoun,
    mapRule(matchWord('の(?=[はがもをとかだで,]|より|ほど|じゃ|なら|って|の)'), () => EMPTY_ENTITY),
  ),
);

/** The nouns that only give a role its bearer, as in `図書係の人`. */
const ROLE_NOUN =
  /^(?:人|ひと|子|こ|者|[女男]の?[人子性]|職員|社員|生徒|児童|学生|選手|住人|メンバー|.*主|お?客.*|担当者)$/;

/** Whether `head` is another person than `owner`, as in `Aさんの生徒` and `Aさんの店の客`. */
const isOtherPerson = (
  owner: Nominal,
  particle: string,
  { head, description, isPerson }: Entity,
): boolean =>
  owner.type === 'entity' &&
  (owner.isMention && owner.isPerson
    ? owner.span !== undefined ||
      (owner.referents[0].isName === true && particle === 'の') ||
      !ROLE_NOUN.test(head?.text ?? '人')
    : owner.hasOwner === true && !owner.isPerson && !owner.head?.isDeclared) &&
  isPerson === true &&
  !description &&
  !head?.isDeclared &&
  head?.text !== '方';

const isDestination = (nominal: Nominal): boolean =>
  nominal.type === 'entity' &&
  nominal.isMention === true &&
  /先$|目的地/.test(nominal.referents[0].categoryName ?? '');

const genitive = matchEither<NominalStep>(
  matchAll(
    [matchWord('(?:へ|で|から|まで|について|と(?=の[^ぁ-ん]))?の という(?:名前?の)?'), headNoun],
    ([particle, head]) =>
      (owner, span) => {
        if (getPartOfSpeech(owner) !== 'noun') return undefined;
        if (head.type === 'entity' && isOtherPerson(owner, particle, head)) return undefined;
        // `岡山までの運賃` gives a destination, and `3時までの便` a bound.
        if (particle === 'までの' && !isDestination(owner)) return undefined;
        if (particle === 'との' && owner.type === 'entity' && owner.isPerson) return undefined;
        const phrase = attachHead(owner, head);
        return phrase?.type === 'entity' &&
          phrase.isPerson &&
          !phrase.isMention &&
          head.type === 'entity' &&
          !head.description
          ? { ...phrase, span }
          : phrase;
      },
  ),
  // `Aのは` and `Aのほうだ` leave out their noun.
  mapRule(
    matchWord('の(?=[はがもをとかだで]|より|ほど|じゃ) の(?:ほう|方)(?=[だで。]|$) のそれ'),
    () => (owner) =>
      owner.type === 'entity' && owner.partOfSpeech === 'noun' && owner.description
        ? attachHead(owner, EMPTY_ENTITY)
        : undefined,
  ),
);

const marker = matchTable([
  ['より [にと](?:比|くら)べ(?:て|ると)', 'より'],
  ['より[もは]', 'より'],
  ['ほど', 'ほど'],
  ['ほどに?は', 'ほど'],
  ['の', 'の'],
  ['と', 'と'],
  ['と[はも]', 'と'],
  ['に', 'に'],
  ['に[はも]', 'に'],
  ['を', 'を'],
  ['をも', 'を'],
  ['から(?:見て|みて|数えて|かぞえて)?', 'から'],
]);

const relationStep: GrammarRule<NominalStep> = matchAll(
  [marker, skipComma, matchOptional(measurePhrase), relation],
  ([particle, , cues, phrase], { start }) => {
    // In `Aの部屋は隣だ`, 部屋 belongs to A.
    if (cues && particle === 'の') return undefined;
    return (other) => {
      const result = bindRelation(cues ? addRelationCues(phrase, cues) : phrase, other, particle);
      // In `Aより肌が若い`, the age is that of 肌.
      const bearer = cues?.measure === undefined ? cues?.measureWords?.at(-1) : undefined;
      return result?.type === 'entity' && particle === 'より'
        ? { ...linkEntity(result, toBearerLinks(bearer)), phraseStart: start }
        : result;
    };
  },
);

/** `Aの両隣`, which is two places. */
const neighborsStep: GrammarRule<NominalStep> = mapRule(
  matchWord('の(?:両|りょう)(?:隣り?|[とど]なり|側|がわ|脇|わき) の左右 の前後'),
  (_, span) => (other) =>
    other.type === 'entity' && other.description
      ? {
          type: 'list',
          connective: 'and',
          parts: (['less', 'more'] as const).map((direction) =>
            createOpenEntity(
              {
                type: 'compare',
                direction,
                than: toNounPhrase(other),
                gap: { relation: '=', stepCount: 1 },
                cues: { contextWords: ['位置', '列'], span },
              },
              'noun',
            ),
          ),
        }
      : undefined,
);

const betweenStep: GrammarRule<NominalStep> = matchAll(
  [
    matchTable([
      ['と?の(?:間|あいだ)(?:のどこか)?(?!に(?:挟|はさ)ま)', 'noun'],
      ['(?:と?の(?:間|あいだ))?に(?:挟|はさ)まれ', 'verb'],
    ] as const),
  ],
  ([partOfSpeech], span) =>
    (ends) => {
      if (!isConjunction(ends) || ends.parts.length !== 2) return undefined;
      const [first, last] = ends.parts.map(toNounPhrase);
      const isAdjacent = partOfSpeech === 'verb' || undefined;
      return addEntityCues(
        createOpenEntity(
          { type: 'between', ends: [first, last], isAdjacent, cues: { span } },
          partOfSpeech,
        ),
        getContextCues(ends.parts[1].head),
      );
    },
);

const exceptionStep: GrammarRule<NominalStep> = matchAll(
  [
    matchWord('以外 いがい を(?:除|のぞ)(?:く|いた)(?!。|$)'),
    matchOptional(matchAll([skipWord('の'), amount], () => true)),
    skipWord('の?(?:どれか|だれか|誰か|どこか|いずれか|何か)'),
  ],
  () => (excluded) => {
    if (
      !isReferring(excluded) ||
      excluded.type === 'everyone' ||
      getPartOfSpeech(excluded) !== 'noun'
    )
      return undefined;
    const description: Predicate = { type: 'not', part: toPredicate(excluded, true) };
    return {
      ...EMPTY_ENTITY,
      description,
      excluded: isIdentified(excluded) ? listEntities(excluded) : undefined,
    };
  },
);

const ANY = '(?:どちら|どっち|いずれ|どれ|だれ|誰|どこ)';
const ONE = '(?:一方|片方|いっぽう|[1一]人|ひとり|[1一]つ|ひとつ)';
export const NOT_BOTH = '(?:で|だが|ですが),?(?:両方|りょうほう)(?:では|じゃ)(?:ない|ありません)';
const AMONG = 'か?(?:の(?:うち|中|なか)の?,?|の|,)?';

const COLLECTIVE_END = '(?<=両方|両者|双方|りょうほう)(?![とでにへ]?も)';

const listEndStep: GrammarRule<NominalStep> = matchAll(
  [
    matchTable<List['connective']>([
      [`${AMONG}${ANY}か(?!${ONE}(?:だけ|のみ))${ONE}? か(?=[だで])`, 'either'],
      [`${AMONG}(?:${ANY}か)?${ONE}(?:だけ|のみ) ${AMONG}${ANY}か${ONE}?${NOT_BOTH}`, 'xor'],
      [`${AMONG}(?:少なくとも|すくなくとも)(?:${ANY}か${ONE}?|${ONE})`, 'or'],
      [
        `と?の(?:どちら|どっち|いずれ|どれ|だれ|誰)(?!か) の?(?:両方|両者|双方|りょうほう) ,(?:どちら|いずれ)(?=より|と|で|に)`,
        'each',
      ],
    ]),
    matchTable([
      [COLLECTIVE_END, true],
      [`(?!${COLLECTIVE_END})`, false],
    ]),
  ],
  ([connective, isCollective]) =>
    (list) =>
      list.type === 'list' &&
      (!list.isClosed || list.isExhaustive) &&
      (connective !== 'each' || isConjunction(list))
        ? { ...list, connective, isClosed: true, isCollective }
        : undefined,
);

/** `AとBの2人`. */
const listSizeStep: GrammarRule<NominalStep> = matchAll(
  [matchWord('の'), amount],
  ([, token]) =>
    (list) =>
      isConjunction(list) &&
      list.parts.length === token.amount.value &&
      /^[人名匹つ]|にん/.test(token.counter)
        ? { ...list, isClosed: true, isExhaustive: true }
        : undefined,
);

/** `女性全員`. */
const everyStep: GrammarRule<NominalStep> = mapRule(
  matchWord('の?(?:全員|ぜんいん|みんな|すべて) の(?:だれ|誰|いずれ)(?=より)'),
  () => (set) => (set.type === 'entity' && isSet(set) ? toEveryone(set) : undefined),
);

/** `Aの左のどこか` and `女性の1人`. */
const someStep: GrammarRule<NominalStep> = mapRule(
  matchWord(
    'の(?:どこか|どれか|だれか|誰か|いずれか|どちらか)(?:の(?:席|場所|位置))? の(?:うちの|中の)?(?:[1一]人|ひとり|[1一]つ|ひとつ)(?=[だでが。])',
  ),
  () => (set) =>
    set.type === 'entity' && set.description && !isIdentified(set) && set.partOfSpeech === 'noun'
      ? { ...set, isIndefinite: isSet(set) }
      : undefined,
);

export const simpleStep: GrammarRule<NominalStep> = defineRule(() =>
  matchEither(
    genitive,
    relationStep,
    neighborsStep,
    betweenStep,
    exceptionStep,
    listEndStep,
    listSizeStep,
    everyStep,
    someStep,
  ),
);
