// How Japanese attributes speech, and what its pronouns stand for.
import type { Paraphrase, SpeechGrammar } from '../../parser/speech-grammar';

const SPEAKER = '(?<speaker>[^「」。:,]+?)';
const QUOTATION = '「(?<direct>[^「」]+)」';
const SAYS =
  '(?:言|い|話|はな|答え|こたえ|述べ|語|証言|発言|主張)(?:う|す|する|る|し?た|った|[いし]?ま(?:す|した)|[っし]?てい(?:る|た|ます|ました))';
const END = '。? *';

const attributions = [
  `${SPEAKER}[はが],? ?(?:(?<listener>[^「」。:,]+?)に,? ?)?${QUOTATION} ?と,? ?${SAYS}${END}`,
  `${QUOTATION} ?と,? ?${SPEAKER}[はが] ?${SAYS}${END}`,
  `${SPEAKER}(?:の(?:発言|証言|話))? ?[:…]* ?${QUOTATION}(?![とのは])${END}`,
  `${SPEAKER}(?:の(?:発言|証言|話))? ?: ?(?<direct>[^:]+?)(?:$|(?<=。) ?(?=[^。:]+:))`,
  `${SPEAKER}[はが],? ?(?<indirect>[^「」。]+?)と,? ?${SAYS}(?:。 *|$)`,
  `${SPEAKER}(?:の話)?によ(?:ると|れば),? ?(?<indirect>[^「」。]+)${END}`,
].map((source) => new RegExp(source, 'dy'));

const FIRST_PERSON = '私|わたくし|わたし|ワタシ|僕|ぼく|ボク|俺|オレ|あたし|(?<![^ ,。「と])おれ';
const PLURAL = `(?:${FIRST_PERSON})(?:たち|達|ら)|われわれ|我々`;
const COUNT = '(?:\\d+|[一二三四五六七八九])人|ひとり|ふたり';

const ROLE_PREDICATE =
  '(?:(?:うそ|ウソ|嘘)を ?(?:つい|言っ)|(?:本当|ほんとう)の ?ことを ?言っ)てい(?:る|ます)|(?:(?:うそ|ウソ|嘘)つき|正直者)(?:だ|です|である)';

const paraphrases: readonly Paraphrase[] = [
  // The clause that introduces the testimony states nothing.
  [new RegExp(`^[^。「]*(?:次|つぎ|以下)の(?:ように|とおり|通り),? ?${SAYS}が,? ?`, 'g'), () => ''],
  [
    new RegExp(
      `(?:この ?(?:${COUNT})の|(?:${PLURAL}) ?(?:${COUNT})?の|(?:${COUNT})の|この|(?:(?:次|つぎ|以下|この|これら)の?)?(?:発言|証言)の) ?(?:中|なか|うち)(?:には?|では?|の)?,? ?`,
      'g',
    ),
    () => '',
    true,
  ],
  [
    new RegExp(`(?:${PLURAL})(?:${COUNT})?`, 'g'),
    ({ input }, { everyone }) =>
      everyone.length > 2 && /[2二]人|ふたり|どちら|同じ|ちがう|違う/.test(input)
        ? undefined
        : everyone.join('と'),
    true,
  ],
  [
    new RegExp(
      `(?<=^|[。,]|[のち中][でに])((?:少なくとも|ちょうど)? ?(?:${COUNT}))(だけ|以上|以下)?[がは]?,? ?(${ROLE_PREDICATE})(?=。|$)`,
      'g',
    ),
    ([, count, bound = '', predicate]) =>
      `${/^(本当|ほんとう|正直)/.test(predicate) ? '正直者' : 'うそつき'}の人は${count}${bound}いる`,
  ],
  [/(?<=[はが] ?)やって ?(?:いません|い?ない)(?=よ?(?:[。!]|$))/g, () => '犯人ではない'],
  [/(?<=[はが] ?)や(?:った|りました)(?=よ?(?:[。!]|$))/g, () => '犯人だ'],
  [/(?<=正直者|しょうじきもの|うそつき)は(?=,(?:ちょうど ?)?\d+人)/g, () => 'の人は'],
  [
    new RegExp(`^(?:${FIRST_PERSON})(?:では|じゃ) ?(?:ありません|ない)(?=よ?[。!]?$)`, 'g'),
    (_, { speaker }) => speaker && `${speaker}は犯人ではない`,
  ],
  [
    new RegExp(`^(?=(?:${FIRST_PERSON})でも[^、,。]+でも ?(?:ありません|ない)よ?[。!]?$)`, 'g'),
    () => '犯人は',
  ],
  [
    /の ?(?:言ってい?る|言った|言う) ?ことは,? ?(?:(本当|ほんとう)|うそ|ウソ|嘘)(?:だ|です)(?=よ?(?:[。!]|$))/g,
    ([, truth]) => (truth ? 'は本当のことを言っている' : 'はうそをついている'),
  ],
  [/自分/g, (_, { speaker }) => speaker],
  [
    new RegExp(FIRST_PERSON, 'g'),
    (_, { speaker, isIndirect }) => (isIndirect ? undefined : speaker),
  ],
  [/あなた|おまえ|お前|(?<![^ ,。と])(?:きみ|君)/g, (_, { listener }) => listener],
  [/『/g, () => '「'],
  [/』/g, () => '」'],
  [/!/g, () => '。'],
];

const statementCount: Paraphrase = [
  /(?<=^|。)(?:(?:次|つぎ|以下|これら)の|この)?(?<noun>発言|証言)の(?:うち|中)で?,? ?(?<value>正しい|本当|うそ|ウソ|嘘)(?:な?の|の?もの)は,? ?(?<count>\d+|[一二三四五六七八九])つ(?:だけ|のみ)?(?:だ|です|である)(?=。|$)/g,
  ({ groups: { value, count } = {} }) =>
    `${/^(正しい|本当)$/.test(value) ? '正直者' : 'うそつき'}の人は${count}人いる`,
];

export const JAPANESE_SPEECH: SpeechGrammar = {
  attributions,
  sentence: /(?:「[^」]*」|[^。])+。? *|。 */y,
  speechCue: new RegExp(
    `${FIRST_PERSON}|(?<!こ)と,? ?(?!いう)${SAYS}|証言|発言|^[^「」]*[^「」し,。 ] ?「|」 ?(?:と,?_|[(―—─-])|^[^。]*:`,
  ),
  paraphrases,
  statementCount,
  culprit: {
    name: /^(犯人|はんにん)$/,
    predicates: ['犯人である'],
    elideObject: (deed) => /を ?([^を]+)$/.exec(deed)?.slice(1) ?? [],
  },
  rolePredicates: {
    truthful: {
      habitual: ['正直者である', '正直である', 'しょうじきものである', 'いつも本当のことを言う'],
      occasional: [
        '本当のことを言っている',
        '本当のことを言う',
        'ほんとうのことを言っている',
        '真実を言っている',
        '本当のことを話している',
      ],
    },
    lying: {
      habitual: ['うそつきである', '嘘つきである', 'いつもうそをつく'],
      occasional: [
        'うそをついている',
        '嘘をついている',
        'うそを言っている',
        '嘘を言っている',
        'うそをつく',
        '嘘をつく',
      ],
    },
  },
};
