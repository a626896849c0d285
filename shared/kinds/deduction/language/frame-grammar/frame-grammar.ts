// Reads the sentences that the renderer can write. Its rules are computed from the renderer's frames
// and the lexicon's phrases, so it knows an author's wording exactly, however unusual that is.
import type { Language } from '../../../../core/language';
import { MAX_NESTING } from '../../limits';
import type { Declarations, Statement } from '../../model';
import { getConjuncts } from '../../references';
import { getLexicon } from '../lexicon';
import { Chart, matchAny, matchRepeated } from '../parser/combinators';
import type { Span } from '../parser/reading';
import { getStatementKey } from '../parser/statement-key';
import { SENTENCE_MESSAGES } from '../sentences';
import { ClauseRules } from './clause-rules';
import { ClueIndex, listSearchKeys, type SearchKey } from './clue-index';
import { createClauseRule } from './connective-rules';
import { GrammarContext } from './grammar-context';
import { OrderRules } from './order-rules';
import { compileTexts, createMarker, type TextRule } from './productions';
import { SetRules } from './set-rules';
import { createSumRule } from './sum-rules';
import { WORD_FORMS } from './word-forms';

export class FrameGrammar {
  private readonly context: GrammarContext;
  private readonly searchKeys: readonly SearchKey[];
  private readonly paragraph: TextRule<readonly Statement[]>;

  constructor(declarations: Declarations, language: Language) {
    const lexicon = getLexicon(declarations, SENTENCE_MESSAGES[language]);
    const context = new GrammarContext(lexicon, WORD_FORMS[language]);
    const sets = new SetRules(context);
    const clauses = new ClauseRules(context, sets, new OrderRules(context, sets));
    const simpleClause = matchAny(clauses.clause, createSumRule(context, sets));
    const sentences = compileTexts(
      [context.frames.finishSentence(createMarker(0)), lexicon.messages.sentence(createMarker(0))],
      [createClauseRule(context, sets, clauses, simpleClause)],
      ([statement]) => statement,
    );
    this.context = context;
    this.searchKeys = listSearchKeys(lexicon);
    this.paragraph = matchRepeated(
      context.defineNonterminal(() => sentences),
      1,
    );
  }

  /** Returns the statements of each distinct reading of `clue`, whose full stop is optional. */
  parse(clue: string): Statement[][] {
    const { context } = this;
    if ((clue.match(/[(「]/g) ?? []).length > 2 * MAX_NESTING) return [];
    const sentence = /[.。]\s*$/.test(clue) ? clue : context.lexicon.messages.sentence(clue);
    const index = new ClueIndex(sentence, this.searchKeys);
    const chart = new Chart<Span>(index.text, []);
    context.indices.set(chart, index);
    const readings = chart.parseAll(this.paragraph).map(({ value }) => value.flatMap(getConjuncts));
    return [
      ...new Map(
        readings.map((parts) => [getStatementKey({ type: 'and', parts }), parts]),
      ).values(),
    ];
  }
}
