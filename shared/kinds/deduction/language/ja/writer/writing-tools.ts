// The objects that all sentences of one Japanese explanation share.
import type { SentenceRenderer } from '../../renderer/sentence-renderer';
import { ClauseBuilder } from './clause-builder';
import { ClauseHistory } from './clause-history';
import { ClauseJoiner } from './clause-joiner';
import { ResultWriter } from './result-writer';
import { SentenceStyle } from './sentence-style';

export interface WritingTools {
  readonly builder: ClauseBuilder;
  readonly style: SentenceStyle;
  readonly history: ClauseHistory;
  readonly joiner: ClauseJoiner;
  readonly resultWriter: ResultWriter;
}

/** @param isBrief Whether clues are cited by bare numbers, as in a short solution. */
export function createWritingTools(renderer: SentenceRenderer, isBrief: boolean): WritingTools {
  const builder = new ClauseBuilder(renderer, isBrief);
  const style = new SentenceStyle(renderer.lexicon);
  const history = new ClauseHistory(renderer.lexicon);
  const joiner = new ClauseJoiner(builder, style, history);
  const resultWriter = new ResultWriter(builder, style, history, joiner);
  return { builder, style, history, joiner, resultWriter };
}

/** The base of the classes that each word one family of sentence types. */
export abstract class SentenceWriter {
  protected readonly builder: ClauseBuilder;
  protected readonly style: SentenceStyle;
  protected readonly history: ClauseHistory;
  protected readonly joiner: ClauseJoiner;
  protected readonly resultWriter: ResultWriter;

  constructor(protected readonly tools: WritingTools) {
    this.builder = tools.builder;
    this.style = tools.style;
    this.history = tools.history;
    this.joiner = tools.joiner;
    this.resultWriter = tools.resultWriter;
  }
}
