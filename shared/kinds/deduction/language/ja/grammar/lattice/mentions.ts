// Finds the words that name a puzzle's items, groups, traits, categories and scales.
import { groupBy } from '../../../../../../core/lists';
import { listMeasures, type Category, type Declarations, type Id } from '../../../../model';
import { getSharedItemIds } from '../../../../multiplicity';
import { getAxis } from '../../../../values/axis';
import { findItemsByAmount, findItemsByPoint } from '../../../parser/item-values';
import { classifyMeasure, SEQUENCE_KINDS } from '../../../parser/measure-kinds';
import { containsSpan, type Span } from '../../../parser/reading';
import { findOrderWords } from '../vocabulary/order-words';
import { isInside } from './plain-text';
import { foldSpelling, HONORIFIC, listNameSpellings, listSpellings } from './spellings';
import type {
  AmountToken,
  DegreeToken,
  MentionToken,
  NounToken,
  PointToken,
  Referent,
} from './tokens';

type Entry<T extends Span> = Omit<T, 'start' | 'end'> & { readonly spelling: string };

const PERSON_CATEGORY =
  /(名前|なまえ|名字|人物|[人者員客主親子姓]|氏名|生徒|児童|学生|選手|子ども|こども|メンバー|友だち|友達|先生|世帯|職業|仕事|しごと|役職|役割|係|ポジション|守備位置|守備|担任)$/;
const PERSON_NAME = new RegExp(
  `([者師士員官長係]|[投捕塁撃翼歌転選]手|[作画楽治築優]家|${HONORIFIC})$`,
);
const THING_CATEGORY = /[犬猫店品船車本花]|(?<!動)物|料理|作品|屋敷|ペット|メニュー/;

/** A noun for the individuals themselves, which `Aのクラスは` does not compare even if they are numbered. */
const TEAM_NAME = /^(?:クラス|学級|組|班|チーム)$/;

function isPersonCategory({ name, items, wording }: Category, index: number): boolean {
  if (wording?.thing) return false;
  if (PERSON_CATEGORY.test(name.replace(/帽子|菓子|椅子/, ''))) return true;
  if (items.filter((item) => PERSON_NAME.test(item.name)).length > 1) return true;
  return index === 0 && !THING_CATEGORY.test(name) && !/\d/.test(items.at(0)?.name ?? '');
}

export const joinOwnWords = ({ name, wording }: Pick<Category, 'name' | 'wording'>): string =>
  foldSpelling([name, wording?.is, wording?.who, wording?.links].join());

/** The words that make an ordinal of any kind of place. */
const ORDINAL_COUNTER = /^(番目?|ばん[目め]?|番[め手]|人目|にんめ|つ[目め]|[位着等])$/;
const PLACE_COUNTER = /[目め号階F席段列組区]|かい|レーン|コース/;
/** The counters that never label a bare number. */
const RELATIVE_COUNTER = /^(つ|倍|ばい|割)$/;

function findEntries<T extends Span>(text: string, entries: readonly Entry<T>[]): T[] {
  const tokens: T[] = [];
  for (const { spelling, ...entry } of entries) {
    for (
      let start = text.indexOf(spelling);
      start >= 0;
      start = text.indexOf(spelling, start + 1)
    ) {
      const end = start + spelling.length;
      const splitsWord = [start, end].some((offset) =>
        /^(?:[a-z]{2}|\d\d)$/.test(text.slice(Math.max(offset - 1, 0), offset + 1)),
      );
      if (!splitsWord) tokens.push({ ...entry, start, end } as unknown as T);
    }
  }
  return tokens;
}

/** The names of categories whose items are landmarks beside a seat, and not places to be in. */
const SEAT_CATEGORY = /席$|^せき$|目印/;

/** Returns `mention` with the words that only restate its category: `滞在30日` for 滞在日数, `窓のそば` for 席. */
function extendMention(text: string, mention: MentionToken): MentionToken {
  const { start, end, kind, categoryName = '' } = mention;
  const rest = text.slice(end);
  if (!kind) {
    const suffix = SEAT_CATEGORY.test(categoryName)
      ? /^の(?:そば|近く)/.exec(rest)?.[0]
      : undefined;
    return { ...mention, end: end + (suffix?.length ?? 0) };
  }
  // Whoever has stayed `30日前から` has stayed for 30 days.
  if (kind === 'duration' && rest.startsWith('前から')) return { ...mention, end: end + 1 };
  const prefix = /\p{sc=Han}{2,4}$/u.exec(text.slice(0, start))?.[0];
  const suffix = /^目?(?=の)/.exec(rest)?.[0];
  return prefix && suffix !== undefined && categoryName.startsWith(prefix.slice(0, 2))
    ? { ...mention, start: start - prefix.length, end: end + suffix.length }
    : mention;
}

/** The noun that さ makes of an adjective, at the end of a name. */
const ADJECTIVE_NOUN = /(\p{sc=Han}[しるか]?)さ$/u;

const INFLECTIONS = { noun: /^/, adjective: /^(?:[いく]|かっ|けれ)/, verb: /^[ぁ-ん]/ };

export class MentionFinder {
  readonly referents = new Map<Id, Referent>();
  private readonly mentionEntries: Entry<MentionToken>[];
  private readonly nounEntries: Entry<NounToken>[];
  private readonly degreeEntries: Entry<DegreeToken>[];

  constructor(private readonly declarations: Declarations) {
    const { categories, groups, traits, scales } = declarations;
    const names = [
      ...categories.flatMap((category, index) => {
        const kind = category.arrangement === 'category' ? undefined : classifyMeasure(category);
        const isPerson = !kind && isPersonCategory(category, index);
        const ownWords = joinOwnWords(category);
        return category.items.map(({ id, name }, itemIndex) => ({
          referent: {
            id,
            category: category.id,
            categoryName: category.name,
            isShared: getSharedItemIds(categories).has(id),
            ownWords,
            isPerson,
            isName: isPerson && /名|なまえ|姓/.test(category.name),
            kind,
            isEnd: itemIndex === 0 || itemIndex === category.items.length - 1,
          },
          spellings: listSpellings(name, category),
        }));
      }),
      ...[...groups, ...traits].map((set) => ({
        referent: { id: set.id, ownWords: joinOwnWords(set), isPerson: false },
        spellings: listSpellings(set.name),
      })),
    ];
    for (const { referent } of names) this.referents.set(referent.id, referent);
    const [labels, variants] = [0, 1].map((index) =>
      names.flatMap(({ referent, spellings }) =>
        spellings[index].map(
          ({ text, partOfSpeech }) =>
            ({ ...referent, type: 'mention', partOfSpeech, spelling: text }) as const,
        ),
      ),
    );
    const labelSpellings = new Set(labels.map(({ spelling }) => spelling));
    this.mentionEntries = [
      ...labels,
      ...variants.filter(({ spelling }) => !labelSpellings.has(spelling)),
    ];
    this.degreeEntries = listMeasures(declarations).flatMap(({ name }) => {
      const stem = ADJECTIVE_NOUN.exec(name)?.[1];
      const isUnlisted = stem !== undefined && findOrderWords(`${stem}い`).length === 0;
      return isUnlisted ? ({ type: 'degree', stem, spelling: stem } as const) : [];
    });
    this.nounEntries = [...categories, ...scales].flatMap((declaration) => {
      const { id, name, wording } = declaration;
      const isMeasure = !('arrangement' in declaration) || declaration.arrangement !== 'category';
      const isNaming =
        declaration === categories[0] && !isMeasure && isPersonCategory(categories[0], 0);
      const createEntries = (text: string, measure?: Id): Entry<NounToken>[] =>
        listNameSpellings(text).map((spelling) => ({
          type: 'noun',
          text,
          cost: 0,
          isDeclared: true,
          isPerson:
            text === wording?.person || (text === name && isNaming && !/名|なまえ|姓/.test(name)),
          measure,
          spelling,
        }));
      return [
        ...createEntries(
          name.replace(/(?<=.)[(（].*/, ''),
          isMeasure && !TEAM_NAME.test(name) ? id : undefined,
        ),
        ...createEntries(wording?.person ?? wording?.thing ?? ''),
      ];
    });
  }

  findDegrees(text: string): DegreeToken[] {
    return findEntries(text, this.degreeEntries);
  }

  /** Returns the items that `token` denotes by value. */
  private findValues(token: AmountToken | PointToken): Id[] {
    const { categories } = this.declarations;
    if (token.type === 'point') return findItemsByPoint(categories, token.text);
    const { amount, counter } = token;
    const items = amount.unit ? findItemsByAmount(categories, amount) : [];
    if (items.length > 0 || !counter || RELATIVE_COUNTER.test(counter)) return items;
    if (counter === '日') {
      const dates = categories.flatMap((category) => category.items);
      const matches = dates.filter(({ name }) =>
        foldSpelling(name).endsWith(`月${amount.value}日`),
      );
      if (matches.length === 1) return [matches[0].id];
    }
    const candidates = categories.filter((category) => {
      const { notation, sample } = getAxis(category);
      const isBare = notation === 'number' && !sample?.prefix && !sample?.suffix;
      if (ORDINAL_COUNTER.test(counter)) return isBare || notation === 'ordinal';
      // `2人` is a number of people, and never seat 2.
      const isPlace = SEQUENCE_KINDS.includes(classifyMeasure(category));
      return (
        isBare && (!isPlace || category.name.includes(counter[0]) || PLACE_COUNTER.test(counter))
      );
    });
    const namedCandidates = candidates.filter(({ name }) => name.includes(counter[0]));
    return findItemsByAmount(namedCandidates.length > 0 ? namedCandidates : candidates, {
      value: amount.value,
    });
  }

  /** Returns those of `homonyms` whose category the nearest words name, as 帽子 does for 帽子の色. */
  private selectHomonyms(text: string, homonyms: readonly MentionToken[]): readonly MentionToken[] {
    if (homonyms.length < 2) return homonyms;
    const [{ start, end }] = homonyms;
    const clauseStart = text.slice(0, start).search(/[^。]*$/);
    const distances = homonyms.map(({ category }) => {
      const name = this.declarations.categories.find(({ id }) => id === category)?.name ?? '';
      const keyword = foldSpelling(name).replace(/(?<=.)の?(色|いろ|種類|名前)$/, '');
      if (keyword === '') return Infinity;
      if (
        text
          .slice(end)
          .replace(/^(色|いろ)?[いの]?/, '')
          .startsWith(keyword)
      )
        return 0;
      const index = text.lastIndexOf(keyword, start);
      return index < clauseStart ? Infinity : start - index;
    });
    return homonyms.filter((_, index) => distances[index] === Math.min(...distances));
  }

  /** Returns the mentions and declared nouns in the folded `text`, unless part of a longer one or a number. */
  findNames(
    text: string,
    numbers: readonly (AmountToken | PointToken)[],
  ): (MentionToken | NounToken)[] {
    const labels = findEntries(text, this.mentionEntries).filter(({ partOfSpeech, end }) =>
      INFLECTIONS[partOfSpeech].test(text.slice(end, end + 2)),
    );
    const values = numbers
      .filter((number) => !labels.some((label) => containsSpan(label, number)))
      .flatMap((number) =>
        this.findValues(number).flatMap((id): MentionToken[] => {
          const referent = this.referents.get(id);
          const { start, end } = number;
          return referent
            ? [{ ...referent, type: 'mention', partOfSpeech: 'noun', start, end }]
            : [];
        }),
      );
    const nouns = findEntries(text, this.nounEntries);
    const mentions = [...labels, ...values].map((mention) => extendMention(text, mention));
    const containers = [...mentions, ...nouns, ...numbers];
    const wholeMentions = mentions.filter(
      (mention) =>
        !containers.some(
          (other) =>
            isInside(mention, other) &&
            !(mention.partOfSpeech !== 'noun' && 'id' in other && other.id === mention.id),
        ),
    );
    const groups = groupBy(wholeMentions, ({ start, end, partOfSpeech }) =>
      [start, end, partOfSpeech].join(),
    );
    return [
      ...[...groups.values()].flatMap((group) =>
        this.selectHomonyms(text, [...new Map(group.map((token) => [token.id, token])).values()]),
      ),
      ...nouns.filter((noun) => !containers.some((other) => isInside(noun, other))),
    ];
  }
}
