// The endings of verbs, adjectives and the copula, as a finite automaton.
import { groupBy } from '../../../../../../core/lists';
import { defineRule, mapRule, removeDuplicates, type Match } from '../../../parser/combinators';
import { splitWords } from '../lattice/plain-text';
import type { PartOfSpeech } from '../lattice/tokens';
import { matchEither, type GrammarRule } from './combinators';

/** How a predicate joins what follows it. `te` is the bare て form, which may also modify a verb. */
export type Link = 'final' | 'attributive' | 'te' | 'and' | 'but' | 'or' | 'if';

export interface Ending {
  readonly link: Link;
  readonly isNegative: boolean;
  /** Set if the whole clause is denied, with its subject: わけではない. */
  readonly isDenial: boolean;
}

type State =
  | PartOfSpeech
  | 'auxiliary'
  | 'teForm'
  | 'auxiliaryTeForm'
  | 'polite'
  | 'plain'
  | 'past'
  | 'sentence'
  | 'certainty'
  | 'denial';

/** The suffixes, with `-` for the empty one, the state or link they lead to, and whether they negate. */
type Transition = readonly [suffixes: string, target: State | Link, negates?: true];

const listVerbTransitions = (teForm: State): Transition[] => [
  ['う く ぐ す つ ぶ む る する', 'plain'],
  ['た った いた した んだ いだ', 'past'],
  ['て って いて して んで いで', teForm],
  ['ま いま きま ぎま しま ちま びま みま りま はしま', 'polite'],
  ['な わな かな がな さな たな ばな まな らな しな はしな', 'adjective', true],
  ['ず わず かず がず さず たず ばず まず らず せず', 'and', true],
  ['ずに わずに かずに がずに さずに たずに ばずに まずに らずに せずに', 'and', true],
  ['い, き, ぎ, し, ち, び, み, り, え, け, げ, せ, べ, め, れ, ,', 'and'],
  ['えば けば げば せば てば べば めば れば すれば', 'if'],
  ['ちゃ っちゃ いちゃ しちゃ んじゃ', 'auxiliary'],
];

const TE_FORM_TRANSITIONS: readonly Transition[] = [
  ['- は', 'and'],
  ['- い はい もい お はお もお あ はあ もあ き しま くれ いらっしゃ', 'auxiliary'],
];

const TRANSITIONS: Readonly<Record<State, readonly Transition[]>> = {
  verb: listVerbTransitions('teForm'),
  auxiliary: listVerbTransitions('auxiliaryTeForm'),
  teForm: [['-', 'te'], ...TE_FORM_TRANSITIONS],
  auxiliaryTeForm: TE_FORM_TRANSITIONS,
  adjective: [
    ['い', 'plain'],
    ['かった', 'past'],
    ['く くて いで', 'and'],
    ['ければ きゃ いとき いときは いときには', 'if'],
    ['くな くはな くもな', 'adjective', true],
    ['くありま くはありま くもありま', 'polite'],
    ['くもあ くはあ', 'auxiliary'],
  ],
  noun: [
    ['だ である でもある ではある', 'plain'],
    ['だった であった でもあった', 'past'],
    [
      'です でした でございます なのだ なのです なんだ なんです なの なのである じゃ や っす ッス',
      'sentence',
    ],
    ['なのは なことは', 'certainty'],
    ['に違いない にちがいない に違いありません にほかならない のはずだ のはずです', 'sentence'],
    ['で であり であって でもあり でして なので', 'and'],
    ['なのに ながら', 'but'],
    [
      'なら ならば であれば だと の場合 の場合は の場合には であるとき であるときは のとき, のときは のときには',
      'if',
    ],
    ['でもなければ でもなく でもなくて', 'and', true],
    ['な', 'attributive'],
    ['- よ ね さ よね', 'final'],
    ['か', 'or'],
    ['ではな じゃな でな ではあり得な ではありえな', 'adjective', true],
    ['でもない', 'plain', true],
    ['でもなかった', 'past', true],
    ['ではありま じゃありま でもありま でありま ではございま', 'polite'],
    ['なわけ なの という というわけ ってわけ', 'denial'],
  ],
  polite: [
    ['す した', 'sentence'],
    ['せん せんでした', 'sentence', true],
    ['して', 'and'],
  ],
  past: [
    ['-', 'plain'],
    ['ら らば', 'if'],
  ],
  plain: [
    ['-', 'attributive'],
    ['- です の のだ んだ のです んです のである のだった のでした', 'sentence'],
    ['そうだ そうです はず はずだ はずです に違いない にちがいない', 'sentence'],
    ['のは ことは のが ことが ことだけは のだけは', 'certainty'],
    ['なら ならば のなら のならば のであれば とすれば とすると としたら', 'if'],
    ['場合 場合は 場合には 限り かぎり', 'if'],
    ['か', 'or'],
    ['わけ の ん という というわけ', 'denial'],
  ],
  sentence: [
    [
      '- よ ね わ ぞ ぜ さ なあ ねえ よね よな よなあ わよ わね のよ もん からね って けどね という とのこと とのことだ とのことです',
      'final',
    ],
    ['が けど けれど けれども ものの のに 一方 一方で のに対し のに対して', 'but'],
    ['し ので んで から ため うえ うえに 上に', 'and'],
  ],
  certainty: [
    ['確かだ 確かです たしかだ たしかです 確実だ 確実です 明らかだ', 'sentence'],
    ['覚えている 覚えています 覚えてます 覚えてる おぼえている おぼえています', 'sentence'],
    ['分かっている わかっている 分かっています わかっています', 'sentence'],
    ['間違いない まちがいない 間違いありません', 'sentence'],
  ],
  denial: [
    ['でも, でもなければ でもなく', 'and'],
    ['ではな じゃな でもな ことはな こともな', 'adjective'],
    ['のは間違い のはまちがい のは誤り のはうそ のは嘘 のはウソ', 'noun'],
    ['ではありま じゃありま でもありま ことはありま', 'polite'],
  ],
};

const CLAUSE_START =
  /^(?![はも][^ぁ-ん]|[はも][あいな]|な[いかく]|[をんっす。!]|あ[りるっ]|い[るたなま]|$)/;

/** What the two characters after each link must match. This rules out most false endings early. */
const SUCCESSORS: Readonly<Record<Link, RegExp>> = {
  final: /^(?:[^\p{L}\d]|[wー]|$)/u,
  attributive: /^[\p{L}\d]/u,
  te: CLAUSE_START,
  and: CLAUSE_START,
  but: CLAUSE_START,
  or: CLAUSE_START,
  if: CLAUSE_START,
};

type Edge = readonly [suffix: string, target: State | Link, negates?: true];

const edgeCache = new Map<State, Map<string, Edge[]>>();

/** Returns the edges from `state` whose suffix begins with `initial`, which may be empty. */
function getEdges(state: State, initial: string): readonly Edge[] {
  const edgesByInitial =
    edgeCache.get(state) ??
    groupBy(
      TRANSITIONS[state].flatMap(([suffixes, target, negates]) =>
        splitWords(suffixes).map((suffix): Edge => [suffix.replace('-', ''), target, negates]),
      ),
      ([suffix]) => suffix.charAt(0),
    );
  edgeCache.set(state, edgesByInitial);
  return edgesByInitial.get(initial) ?? [];
}

const isState = (target: State | Link): target is State => target in TRANSITIONS;

/** The most suffixes in one ending. */
const MAX_SUFFIX_COUNT = 9;

function createEndingRule(initialState: PartOfSpeech): GrammarRule<Ending> {
  const rule: GrammarRule<Ending> = (chart, start) => {
    const matches: Match<Ending>[] = [];
    const follow = (state: State, offset: number, ending: Ending, depth: number): void => {
      const initials = offset < chart.text.length ? ['', chart.text[offset]] : [''];
      for (const [suffix, target, negates] of initials.flatMap((key) => getEdges(state, key))) {
        if (!chart.text.startsWith(suffix, offset)) continue;
        const end = offset + suffix.length;
        // After わけ, the negation is part of the denial. ありません is the only polite form there.
        const isDenialSuffix = state === 'polite' && ending.isDenial;
        if (isDenialSuffix && !negates) continue;
        const isNegative = ending.isNegative !== (negates === true && !isDenialSuffix);
        if (state === 'denial' && ending.isDenial) continue;
        const next = { ...ending, isNegative, isDenial: ending.isDenial || state === 'denial' };
        if (isState(target)) {
          if (depth < MAX_SUFFIX_COUNT) follow(target, end, next, depth + 1);
        } else if (SUCCESSORS[target].test(chart.text.slice(end, end + 2)))
          matches.push(chart.createMatch({ ...next, link: target }, end, 0));
      }
    };
    follow(initialState, start, { link: 'final', isNegative: false, isDenial: false }, 0);
    for (const { end } of matches) chart.furthestEnd = Math.max(chart.furthestEnd, end);
    return matches;
  };
  return defineRule(() => removeDuplicates(rule, getEndingKey));
}

export const getEndingKey = ({ link, isNegative, isDenial }: Ending): string =>
  `${link} ${isNegative} ${isDenial}`;

export const ENDING_RULES: Readonly<Record<PartOfSpeech, GrammarRule<Ending>>> = {
  noun: createEndingRule('noun'),
  adjective: createEndingRule('adjective'),
  verb: createEndingRule('verb'),
};

export const anyEnding: GrammarRule<readonly [PartOfSpeech, Ending]> = defineRule(() =>
  matchEither(
    ...(['noun', 'adjective', 'verb'] as const).map((partOfSpeech) =>
      mapRule(ENDING_RULES[partOfSpeech], (ending) => [partOfSpeech, ending] as const),
    ),
  ),
);
