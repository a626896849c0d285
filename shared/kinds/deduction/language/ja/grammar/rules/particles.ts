// The particles that give a phrase its role in a clause, and the adverbs that quantify a subject.
import { addCost, defineRule, mapRule } from '../../../parser/combinators';
import type { PartOfSpeech } from '../lattice/tokens';
import type { Adverb, Argument, Role } from '../meaning/frames';
import { findValueKind, getPartOfSpeech, isPerson, type Nominal } from '../meaning/nominals';
import { amount } from './amounts';
import {
  attachText,
  matchAll,
  matchEither,
  matchTable,
  matchTokenOfType,
  matchWord,
  skipWord,
  type GrammarRule,
} from './combinators';
import { filler } from './words';

type Marking = Omit<Argument, 'nominal'> & { readonly partOfSpeech: PartOfSpeech };

const PARTICLES: readonly (readonly [list: string, role: Role, partOfSpeech?: PartOfSpeech])[] = [
  [
    'はというと (?:と|って)[い言]えば については の(?:ほう|方)[がは] こそが? は(?:ね|さ)(?=,) ってば ったら って は が も しか',
    'subject',
  ],
  ['を の(?:ほう|方)を', 'object'],
  ['として にて について によって [にへで] から', 'oblique'],
  ['と', 'partner'],
  ['と(?:一緒|いっしょ|とも|共)に と連れ立って と(?:[2-9二三四]人|ふたり)で', 'companion'],
  ['より [にと](?:比|くら)べ(?:て|ると)', 'standard'],
  ['の(?:うち|中|なか)(?:では|で|には|に)? と?では を(?:比|くら)べると', 'domain'],
  ['(?:では|じゃ)なくて?', 'contrast'],
  ['を(?:除|のぞ)(?:いて(?:(?:考|かんが)えると)?|けば|くと)', 'exception'],
  ['(?<=[遠深高])くまで く', 'oblique', 'adjective'],
  ['(?:[っしい]?て|[いん]で)(?:から)?', 'oblique', 'verb'],
];

const only = skipWord('だけ のみ');
const focus = skipWord('は も しか');
const particle = matchTable(
  PARTICLES.map(([list, role, partOfSpeech = 'noun']) => [list, { role, partOfSpeech }]),
);

export const marking: GrammarRule<Marking> = defineRule(() =>
  matchEither<Marking>(
    matchAll(
      [only, attachText(particle), only, focus],
      ([before, [{ role, partOfSpeech }, text], after, emphasis]) =>
        emphasis === '' || role === 'oblique' || role === 'partner' || role === 'standard'
          ? {
              role,
              partOfSpeech,
              particle: text + emphasis,
              isExclusive: before + after !== '' || (text + emphasis).endsWith('しか'),
            }
          : undefined,
    ),
    mapRule(only, (word) => ({
      role: 'oblique',
      particle: '',
      partOfSpeech: 'noun',
      isExclusive: word !== '',
    })),
    // `帰省する` is `帰省をする`.
    mapRule(matchWord('(?<![ぁ-ん])(?=し[たてまな,]|す[るれ]|せず)'), () => ({
      role: 'object',
      particle: 'を',
      partOfSpeech: 'noun',
    })),
    // In casual speech, a pause stands for は.
    addCost(
      mapRule(matchWord(', \\?'), (text) => ({
        role: 'subject',
        particle: text,
        partOfSpeech: 'noun',
      })),
      2,
    ),
  ),
);

/** Whether `nominal` can stand in a clause with no particle, as `2人`, `500円` and `Aの翌日` can. */
function isAdverbial(nominal: Nominal): boolean {
  if (nominal.type !== 'entity') return nominal.type === 'count' || nominal.type === 'relation';
  return nominal.isOpen === true || findValueKind(nominal) !== undefined;
}

/** Returns the argument that `nominal` makes with the particle after it, if they fit each other. */
export function createArgument(
  nominal: Nominal,
  { partOfSpeech, ...marks }: Marking,
): Argument | undefined {
  if (partOfSpeech !== getPartOfSpeech(nominal)) return undefined;
  if (nominal.type === 'amount' || nominal.type === 'point')
    return marks.role === 'standard' ? { nominal, ...marks } : undefined;
  if (nominal.type === 'everyone' && marks.particle === '')
    return { nominal, ...marks, role: 'subject' };
  if (
    marks.particle.startsWith('っ') &&
    nominal.type === 'entity' &&
    nominal.head &&
    !nominal.description
  )
    return undefined;
  if (/^[,?]$/.test(marks.particle) && !isPerson(nominal)) return undefined;
  if (nominal.type === 'count' && !/^(?:[がはもを]|しか|)$/.test(marks.particle)) return undefined;
  if (marks.particle === '' && !isAdverbial(nominal)) return undefined;
  if (marks.role !== 'domain' || nominal.type === 'list') return { nominal, ...marks };
  // `女性の中に` is a place to look, like `3階に`.
  return marks.particle.startsWith('の') ? { nominal, ...marks, role: 'oblique' } : undefined;
}

export const adverb: GrammarRule<Adverb> = defineRule(() =>
  matchEither<Adverb>(
    mapRule(filler, () => 'filler'),
    matchTable([
      [
        `(?:どちら|どっち|いずれ|どれ|だれ|誰)(?:の\\p{sc=Han}{1,3})?も (?:[1一]人|ひとり)も (?:両方|りょうほう|両者|全員|ぜんいん)(?:とも)? みんな みな 皆 すべて 全て 全部 ともに 共に そろって 揃って (?:お?互い|たがい)に?`,
        'each',
      ],
      ['それぞれ', 'respectively'],
      [
        '順不同で \\(順不同\\) 順番は(?:ともかく|不明だが) どちらが(?:どちら|どっち)かは(?:不明だ|(?:分|わ)からない)が',
        'inAnyOrder',
      ],
    ]),
    matchAll(
      [matchWord('(?:ほか|他|別)の'), matchTokenOfType('noun'), matchWord('[がはを]')],
      () => 'others',
    ),
    matchAll([amount, matchWord('ともに? 共に?')], () => 'each'),
  ),
);
