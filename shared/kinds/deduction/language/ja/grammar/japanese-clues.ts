// The Japanese grammar, as the clue parser sees it.
import { err, ok, type Result } from '../../../../../core/result';
import type { Declarations } from '../../../model';
import type { ClueGrammar, ClueLanguage, Parse, SpanFinder } from '../../parser/clue-language';
import { Chart } from '../../parser/combinators';
import { listCrossedPeriods } from '../../parser/crossed-periods';
import type { Clause } from '../../parser/logical-form';
import { containsSpan, type Mention, type Span } from '../../parser/reading';
import { createPlainText, getMatchSpan, restoreOffsets } from './lattice/plain-text';
import { findSubsetWords } from './lattice/subset-words';
import { Tokenizer, type Lattice } from './lattice/tokenizer';
import { clue, DENIED_DESCRIPTION } from './rules/sentences';
import { linkLexicon } from './vocabulary/link-lexicon';
import { JAPANESE_SPEECH } from './speech';
import { isNaturalHead } from './vocabulary/noun-classes';
import { findOrderWords } from './vocabulary/order-words';
import { findScopeWords } from './vocabulary/scope-words';
import { isKnownVerb } from './vocabulary/verb-classes';

/** The most by which a parse may exceed the least cost and still be tried. */
const MAX_EXTRA_COST = 1;

/** A name may be spelled like a word of the grammar, as さき and 東 are. It is more likely the name. */
const UNUSED_MENTION_COST = 4;

function countUnusedMentions(clause: Clause, { requiredMentions }: Lattice): number {
  const unusedStarts = new Set(requiredMentions.map(({ start }) => start));
  JSON.stringify(clause, (key, value: Span | undefined) => {
    if (key === 'mention' && value) unusedStarts.delete(value.start);
    return value;
  });
  return unusedStarts.size;
}

function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end)
      merged[merged.length - 1] = { ...last, end: Math.max(last.end, end) };
    else merged.push({ start, end });
  }
  return merged;
}

/** A negation is blamed last, since it is read after any predicate. */
const NEGATION = /^(?:な[いかくけ]|ません|ず)/;

/** A word that starts with a kanji or katakana, or the predicate that ends the text. */
const OPEN_STRETCH =
  /[^\P{L}ぁ-ん]+(?:[ぁ-ん]*(?=[。!」]*$))?|(?<=[をにがと])[ぁ-ん]{3,}(?=[。!」]*$)/gu;

/** Returns the unknown words around `mentions`. */
function findOpenStretches(text: string, mentions: readonly Span[]): Span[] {
  const maskedText = mentions.reduce(
    (rest, { start, end }) => rest.slice(0, start).padEnd(end) + rest.slice(end),
    text,
  );
  return [...maskedText.matchAll(OPEN_STRETCH)].map(getMatchSpan);
}

/** Returns the words to blame for a text that has no parse beyond the offset `furthestEnd`. */
function findUnreadWords(
  text: string,
  { reservedWords, mentions, tokens }: Lattice,
  furthestEnd: number,
): Span[] {
  const logicalWords = reservedWords
    .filter(({ start }) => !NEGATION.test(text.slice(start, start + 3)))
    .map(
      (word) =>
        tokens.find((token) => token.type === 'amount' && containsSpan(token, word)) ?? word,
    );
  const openStretches = findOpenStretches(text, mentions);
  const unlistedStretches = openStretches.filter(({ start, end }) => {
    const isVerb = /[ぁ-ん]/.test(text[end - 1]) || /^[っんいうくす]/.test(text.slice(end));
    const word = text.slice(start, end);
    return !isNaturalHead(word) && !(isVerb && isKnownVerb(word));
  });
  const candidates = [
    reservedWords.filter(({ isLogical }) => !isLogical),
    mergeSpans(logicalWords)
      .filter(({ end }) => end > furthestEnd)
      .slice(0, 1),
    logicalWords,
    unlistedStretches,
    openStretches,
    text ? [{ start: 0, end: text.length }] : [],
  ];
  return mergeSpans(candidates.find(({ length }) => length > 0) ?? []);
}

const PART_OF_PERIOD = '(?=の(?:最[初後]|はじめ|[初始]め|終わり|おわり|[前後]半))';

/** The nouns of `週の最後` and `1年のはじめ`, which order items within one period. */
const PERIOD_PATTERNS = {
  week: new RegExp(`週間?${PART_OF_PERIOD}`, 'g'),
  year: new RegExp(`年${PART_OF_PERIOD}`, 'g'),
};

class JapaneseGrammar implements ClueGrammar {
  private readonly tokenizer: Tokenizer;
  private readonly crossedPeriods: ReadonlySet<keyof typeof PERIOD_PATTERNS>;

  constructor(declarations: Declarations) {
    this.tokenizer = new Tokenizer(declarations);
    this.crossedPeriods = listCrossedPeriods(declarations.categories);
  }

  parse(source: string): Result<readonly Parse[], SpanFinder> {
    const plainText = createPlainText(source);
    const lattice = this.tokenizer.tokenize(plainText);
    // The のみ of the item 湯のみ is not a particle.
    const isOutsideMentions = (word: Span): boolean =>
      !lattice.mentions.some((mention) => containsSpan(mention, word));
    const scopeWords = [
      ...findScopeWords(plainText.text),
      ...[...this.crossedPeriods].flatMap((period) =>
        [...plainText.text.matchAll(PERIOD_PATTERNS[period])].map(getMatchSpan),
      ),
    ].filter(isOutsideMentions);
    if (scopeWords.length > 0) return err(() => restoreOffsets(scopeWords, plainText));
    const subsetWords = findSubsetWords(plainText.text, lattice);
    if (subsetWords.length > 0) return err(() => restoreOffsets(subsetWords, plainText));
    const chart = new Chart(plainText.text, lattice.tokens);
    const parses = chart.parseAll(clue).map(({ value, cost }) => ({
      clause: value,
      cost: cost + UNUSED_MENTION_COST * countUnusedMentions(value, lattice),
    }));
    const { furthestEnd } = chart;
    if (parses.length === 0)
      return err(() =>
        restoreOffsets(findUnreadWords(plainText.text, lattice, furthestEnd), plainText),
      );
    const maxCost = Math.min(...parses.map(({ cost }) => cost)) + MAX_EXTRA_COST;
    const parsesByKey = new Map(
      parses.filter(({ cost }) => cost <= maxCost).map((parse) => [JSON.stringify(parse), parse]),
    );
    return ok(restoreOffsets([...parsesByKey.values()], plainText));
  }

  findMentions(source: string): Mention[] {
    const plainText = createPlainText(source);
    const mentions = this.tokenizer
      .tokenize(plainText)
      .mentions.toSorted((a, b) => a.start - b.start);
    return restoreOffsets(
      mentions
        .filter(({ start }, index) => index === 0 || start >= mentions[index - 1].end)
        .map(({ start, end, id }) => ({ start, end, id })),
      plainText,
    );
  }
}

export const JAPANESE_CLUES: ClueLanguage = {
  linkLexicon,
  speech: JAPANESE_SPEECH,
  createGrammar: (declarations) => new JapaneseGrammar(declarations),
  findOrderWords,
  unclearConjunction: new RegExp(`^(?!.*[でて][、,]).*は.+で${DENIED_DESCRIPTION}`),
};
