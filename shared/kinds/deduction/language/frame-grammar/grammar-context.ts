import { range } from '../../../../core/lists';
import type { Lexicon } from '../lexicon';
import { defineRule, removeDuplicates, type Chart } from '../parser/combinators';
import type { Span } from '../parser/reading';
import { PhrasePicker, VARIANT_COUNT } from '../renderer/phrase-picker';
import type { Clause, Frames } from '../renderer/sentence-messages';
import type { ClueIndex } from './clue-index';
import {
  canMatch,
  compileTexts,
  COMPLEX_SUFFIX,
  createMarker,
  type Production,
  type Slots,
  type TextRule,
} from './productions';
import type { WordForms } from './word-forms';

/** The number of variants after which a frame with up to three wordings repeats itself. */
const FRAME_VARIANT_COUNT = 3;

/** Functions are not comparable as data, so each is its own key. */
const getValueKey = (value: unknown): unknown =>
  typeof value === 'function' ? value : JSON.stringify(value);

/** The state that the rules of one puzzle's frame grammar share. */
export class GrammarContext {
  readonly pickers: readonly PhrasePicker[];
  readonly frames: Frames;
  readonly indices = new WeakMap<Chart<Span>, ClueIndex>();

  constructor(
    readonly lexicon: Lexicon,
    readonly forms: WordForms,
  ) {
    this.pickers = range(VARIANT_COUNT).map((variant) => new PhrasePicker(lexicon, variant));
    this.frames = this.pickers[0].frames;
  }

  /** Returns the rule that matches any of the productions that `list` gives for the chart's clue. */
  defineNonterminal<T>(list: (clue: ClueIndex) => readonly Production<T>[]): TextRule<T> {
    const productionsByChart = new WeakMap<Chart<Span>, readonly Production<T>[]>();
    const selectProductions = (clue?: ClueIndex): Production<T>[] =>
      clue ? list(clue).filter((production) => canMatch(production, clue.text)) : [];
    const rule: TextRule<T> = (chart, start) => {
      const productions =
        productionsByChart.get(chart) ?? selectProductions(this.indices.get(chart));
      productionsByChart.set(chart, productions);
      return productions.flatMap((production) => production.rule(chart, start));
    };
    return defineRule(() => removeDuplicates(rule, getValueKey));
  }

  /** Returns the productions for every wording that `render` gives, with a marker for each of `slots`. */
  compileFrame<const Values extends readonly unknown[], T>(
    slots: Slots<Values> & readonly TextRule<unknown>[],
    render: (markers: string[], frames: Frames) => Clause | string | undefined,
    build: (values: Values) => T | undefined,
  ): Production<T>[] {
    const texts = this.pickers.slice(0, FRAME_VARIANT_COUNT).flatMap(({ frames }, variant) => {
      const markers = slots.map((_, index) => createMarker(index));
      const complexMarkers = markers.map((marker) => marker + COMPLEX_SUFFIX);
      return [markers, ...(variant === 0 ? [complexMarkers] : [])].flatMap((list) => {
        const result = render(list, frames) ?? [];
        return typeof result === 'object' && 'body' in result ? result.body : result;
      });
    });
    const forms = [...new Set(texts)].flatMap((text) =>
      this.forms.listClauseForms(text.replaceAll(COMPLEX_SUFFIX, '')),
    );
    return compileTexts<Values, T>(forms, slots, build);
  }

  /** Restricts `rule` to matches that another clause or predicate may follow. */
  requireJoinable<T>(rule: TextRule<T>): TextRule<T> {
    return (chart, start) =>
      rule(chart, start).filter(({ end }) => this.forms.joinableEnding.test(chart.text[end - 1]));
  }
}

/** Longer lists of noun phrases or clauses are left to the general grammar. */
const MAX_LIST_LENGTH = 12;

/** The length from which a list's frame has the same words at every length. */
const LONG_LIST_LENGTH = 3;

export const listLengths = (maxLength: number): number[] =>
  range(Math.min(maxLength, MAX_LIST_LENGTH) + 1).slice(2);

/** Returns the productions that `compile` gives for each length of list that `clue` may contain. */
export function compileLengths<T>(
  { text, mentionCount }: ClueIndex,
  compile: (length: number) => readonly Production<T>[],
): Production<T>[] {
  const isLongListPossible = compile(LONG_LIST_LENGTH).some((production) =>
    canMatch(production, text),
  );
  // A list may also contain sets, such as “everyone”, that mention no item.
  const maxLength = isLongListPossible ? mentionCount + LONG_LIST_LENGTH : 2;
  return listLengths(maxLength).flatMap((length) => compile(length));
}

export const repeatSlot = <T>(rule: TextRule<T>, count: number): TextRule<T>[] =>
  range(count).map(() => rule);
