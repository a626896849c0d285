// Builds the lattice of one clue: its mentions, its numbers and its candidate unknown words.
import type { Declarations } from '../../../../model';
import { getAxis } from '../../../../values/axis';
import { containsSpan, type Span } from '../../../parser/reading';
import { findOrdinaryWords } from '../vocabulary/ordinary-words';
import type { ReservedWord } from '../vocabulary/reserved-words';
import { compileValueWords } from '../vocabulary/value-words';
import { MentionFinder } from './mentions';
import { AmountFinder, findPoints } from './numbers';
import { findOpenWords } from './open-words';
import { OwnPhraseFinder } from './own-phrases';
import { foldLetters, getMatchSpan, isInside, type PlainText } from './plain-text';
import { ReservedWordFinder } from './reserved-word-finder';
import { SceneryWordFinder } from './scenery-words';
import { HONORIFIC } from './spellings';
import type { MentionToken, RemarkToken, Token } from './tokens';

export interface Lattice {
  readonly tokens: readonly Token[];
  /** The mentions that cannot be part of another word. */
  readonly mentions: readonly MentionToken[];
  /** Those that a reading should use, as it need not a speaker or a value that may be an amount. */
  readonly requiredMentions: readonly MentionToken[];
  readonly reservedWords: readonly ReservedWord[];
}

const KANA_PREDECESSOR = /[^ぁ-ん]|[はがのにでとをもやかへいたるなりてらばくうすむつぶ]/;
const KANA_SUCCESSOR = new RegExp(
  `^(?:$|[^ぁ-ん]|[はがのにでとをもやかへだ]|${HONORIFIC}|じゃ|な[らの]|より|ほど|しか|いろ|って|または|いがい)`,
);

/** Whether `mention` is likely a word of its own, which a short name in kana or katakana may not be. */
function isWholeWord(mention: MentionToken, { text, boundaries }: PlainText): boolean {
  const { start, end, partOfSpeech } = mention;
  const word = text.slice(start, end);
  const startsWord = boundaries.has(start) || KANA_PREDECESSOR.test(text[start - 1] ?? '。');
  const endsWord =
    partOfSpeech !== 'noun' || boundaries.has(end) || KANA_SUCCESSOR.test(text.slice(end));
  if (/^[ぁ-ん]{1,2}$/.test(word)) return startsWord && endsWord;
  return (
    !/^[ァ-ヶー]{1,2}$/.test(word) || !/[ァ-ヶー]/.test(text.charAt(start - 1) + text.charAt(end))
  );
}

const FIRST_PERSON =
  /(?:わたくし|わたし|あたし|ワタシ|私|ぼく|僕|ボク|おれ|俺|オレ|わし|おいら|自分|(?<=[「,。])うち)(?!たち|達|ら)/g;
const SPEAKER_PREFIX = new RegExp(
  `^${HONORIFIC}?(?:(?:の(?:話|証言|発言))?:|(?:の(?:話|証言|発言)|[はが],?)?(?=「))`,
);

const SPEAKER_SUFFIX = /」(?:と,?|\(|[―—─-]+)$/;

/** Returns each first-person pronoun as a mention of the speaker of its quotation. */
function findPronouns(text: string, mentions: readonly MentionToken[]): MentionToken[] {
  return [...text.matchAll(FIRST_PERSON)].flatMap((match) => {
    const span = getMatchSpan(match);
    const introducedSpeaker = mentions.findLast(
      ({ end }) =>
        end <= span.start &&
        SPEAKER_PREFIX.test(text.slice(end)) &&
        !text.slice(end, span.start).includes('」'),
    );
    const nextSpeaker = mentions.find(
      ({ start }) =>
        SPEAKER_SUFFIX.test(text.slice(span.end, start)) &&
        !text.slice(span.end, start).includes('「'),
    );
    const speaker = introducedSpeaker ?? nextSpeaker;
    const isName = mentions.some((mention) => containsSpan(mention, span));
    return speaker && !isName ? { ...speaker, ...span } : [];
  });
}

/** Returns the sentences and parentheses of `text` that have no offset at which `isBlocked` is set. */
const findRemarks = (text: string, isBlocked: readonly boolean[]): RemarkToken[] =>
  [...text.matchAll(/[^。!?「」()]+[。!?]*/g)]
    .map((match) => ({ type: 'remark', ...getMatchSpan(match) }) as const)
    .filter(({ start, end }) => !isBlocked.slice(start, end).includes(true));

export class Tokenizer {
  private readonly amountFinder: AmountFinder;
  private readonly mentionFinder: MentionFinder;
  private readonly phraseFinder: OwnPhraseFinder;
  private readonly reservedWordFinder: ReservedWordFinder;
  private readonly sceneryWordFinder: SceneryWordFinder;
  private readonly hasClock: boolean;
  private readonly valueWordPattern: RegExp | undefined;

  constructor(declarations: Declarations) {
    const { categories } = declarations;
    this.amountFinder = new AmountFinder(categories);
    this.mentionFinder = new MentionFinder(declarations);
    this.phraseFinder = new OwnPhraseFinder(declarations, this.mentionFinder.referents);
    this.reservedWordFinder = new ReservedWordFinder(categories);
    this.sceneryWordFinder = new SceneryWordFinder(declarations);
    this.hasClock = categories.some((category) => getAxis(category).notation === 'clock');
    this.valueWordPattern = compileValueWords(categories);
  }

  /** Returns the words of `text` that restrict a measure of the puzzle and are not part of `names`. */
  private listValueWords(text: string, names: readonly Span[]): ReservedWord[] {
    return (this.valueWordPattern ? [...text.matchAll(this.valueWordPattern)] : [])
      .map((match) => ({ ...getMatchSpan(match), isLogical: false }))
      .filter((word) => !names.some((name) => containsSpan(name, word)));
  }

  tokenize(plainText: PlainText): Lattice {
    const { text } = plainText;
    const foldedText = foldLetters(text);
    const allNumbers = [...findPoints(text), ...this.amountFinder.findAmounts(text)];
    const numbers = allNumbers.filter(
      (number) => !allNumbers.some((other) => isInside(number, other)),
    );
    // 午後 only sets the scene, unless the puzzle has times of day.
    const ordinaryWords = findOrdinaryWords(text).filter(
      ({ start }) => !this.hasClock || text[start] !== '午',
    );
    const names = this.mentionFinder.findNames(foldedText, numbers);
    const nouns = names.filter((name) => name.type === 'noun');
    const namedMentions = names
      .filter((name) => name.type === 'mention')
      .filter(
        (mention) =>
          isWholeWord(mention, plainText) && !ordinaryWords.some((word) => isInside(mention, word)),
      );
    const pronouns = findPronouns(text, namedMentions);
    const phrases = this.phraseFinder.findPhrases(foldedText, namedMentions);
    const mentions = [...namedMentions, ...pronouns, ...phrases.filter(({ name }) => !name)];
    const exemptions = [...ordinaryWords, ...this.sceneryWordFinder.findWords(text, mentions)];
    const reservedWords = [
      ...this.reservedWordFinder.findWords(text, exemptions, mentions, nouns),
      ...this.listValueWords(text, [...mentions, ...nouns]),
    ];

    const isBlocked = new Array<boolean>(text.length).fill(false);
    for (const { start, end } of [...mentions, ...numbers, ...reservedWords])
      isBlocked.fill(true, start, end);
    const mentionEnds = new Set(mentions.filter(({ kind }) => !kind).map(({ end }) => end));
    const openWords = findOpenWords(plainText, isBlocked, mentionEnds).filter(
      (word) =>
        word.type === 'stem' ||
        !nouns.some(({ start, end }) => start === word.start && end === word.end),
    );
    const tokens = [
      ...names,
      ...pronouns,
      ...phrases,
      ...this.mentionFinder.findDegrees(text),
      ...numbers,
      ...openWords,
      ...findRemarks(text, isBlocked),
    ];
    const requiredMentions = mentions.filter(
      ({ kind, start, end }) =>
        !kind &&
        !SPEAKER_PREFIX.test(text.slice(end)) &&
        !SPEAKER_SUFFIX.test(text.slice(0, start)),
    );
    return { tokens, mentions, requiredMentions, reservedWords };
  }
}
