// The English grammar of clues.
import { groupBy } from '../../../../../core/lists';
import { err, ok, type Result } from '../../../../../core/result';
import type { Declarations } from '../../../model';
import type { ClueGrammar, ClueLanguage, Parse, SpanFinder } from '../../parser/clue-language';
import type { OrderWord } from '../../parser/order-words';
import type { Mention } from '../../parser/reading';
import { createChart, LatticeBuilder, type Lattice } from './lattice/lattice';
import { blankSeparators, splitWords } from './lattice/split-words';
import { findPlaceholders } from './rules/anaphora';
import { clue } from './rules/clue';
import { ENGLISH_SPEECH } from './speech';
import { findUnreadWords } from './unread-words';
import { findOrderWords } from './vocabulary/find-order-words';
import { linkLexicon } from './vocabulary/link-lexicon';

/** The most by which a parse may exceed the least cost, and still replace a parse that is refused. */
const MAX_COST_MARGIN = 1;

class EnglishGrammar implements ClueGrammar {
  private readonly latticeBuilder: LatticeBuilder;
  private lastLattice?: { readonly text: string; readonly lattice: Lattice };

  constructor(declarations: Declarations) {
    this.latticeBuilder = new LatticeBuilder(declarations);
  }

  parse(text: string): Result<readonly Parse[], SpanFinder> {
    const lattice = this.getLattice(text);
    const chart = createChart(lattice);
    const matches = chart.parseAll(clue);
    if (matches.length === 0) {
      const { furthestEnd } = chart;
      return err(() => findUnreadWords(lattice, furthestEnd));
    }
    const minCost = Math.min(...matches.map(({ cost }) => cost));
    const parses = matches
      .filter(({ cost }) => cost <= minCost + MAX_COST_MARGIN)
      .map(({ value, cost }) => ({ clause: value, cost, placeholders: findPlaceholders(value) }));
    const cheapest = parses.filter(({ cost }) => cost === minCost);
    // A parse of higher cost would only hide the words that the likeliest one cannot explain.
    if (cheapest.every(({ placeholders }) => placeholders.length > 0))
      return err(() =>
        [...groupBy(cheapest[0].placeholders, ({ span }) => span.start).values()].map(
          ([{ span }]) => span,
        ),
      );
    return ok(parses.filter(({ placeholders }) => placeholders.length === 0));
  }

  findMentions(text: string): Mention[] {
    const mentions = this.getLattice(text).mentions.toSorted(
      (a, b) => a.start - b.start || a.cost - b.cost || b.end - a.end,
    );
    return mentions
      .filter(({ start }, index) => mentions.slice(0, index).every(({ end }) => end <= start))
      .map(({ start, end, id }) => ({ start, end, id }));
  }

  /** A parse is often followed by a search for the mentions of the same `text`. */
  private getLattice(text: string): Lattice {
    if (this.lastLattice?.text !== text)
      this.lastLattice = { text, lattice: this.latticeBuilder.createLattice(text) };
    return this.lastLattice.lattice;
  }
}

export const ENGLISH_CLUES: ClueLanguage = {
  linkLexicon,
  speech: ENGLISH_SPEECH,
  createGrammar: (declarations) => new EnglishGrammar(declarations),
  findOrderWords: (phrase): OrderWord[] =>
    findOrderWords(splitWords(blankSeparators(phrase)).map(({ text }) => text)),
};
