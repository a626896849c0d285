// Words the sentences of an explanation in Japanese.
import type { Sentence } from '../explanation/argument';
import { ArgumentWriter, type SentenceWriters } from '../explanation/argument-writer';
import type { SentenceRenderer } from '../renderer/sentence-renderer';
import { CardWriter } from './writer/card-writer';
import type { ClauseHistory } from './writer/clause-history';
import { ContrastWriter } from './writer/contrast-writer';
import { EliminationWriter } from './writer/elimination-writer';
import { HypothesisWriter } from './writer/hypothesis-writer';
import { InferenceWriter } from './writer/inference-writer';
import { createDescriptionShortener } from './writer/short-descriptions';
import { SubsetWriter } from './writer/subset-writer';
import { createWritingTools } from './writer/writing-tools';

export class JapaneseWriter extends ArgumentWriter {
  protected readonly writers: SentenceWriters;
  private readonly history: ClauseHistory;
  private readonly shortenDescriptions: (text: string) => string;

  constructor(renderer: SentenceRenderer, isBrief: boolean) {
    super(renderer, isBrief);
    const tools = createWritingTools(renderer, isBrief);

    const cardWriter = new CardWriter(tools);
    const contrastWriter = new ContrastWriter(tools);
    const eliminationWriter = new EliminationWriter(tools);
    const hypothesisWriter = new HypothesisWriter(tools);
    const inferenceWriter = new InferenceWriter(tools);
    const subsetWriter = new SubsetWriter(tools);
    this.history = tools.history;
    this.shortenDescriptions = createDescriptionShortener(this.lexicon);
    this.writers = {
      facts: (sentence) => inferenceWriter.writeFacts(sentence),
      inference: (sentence, context) =>
        contrastWriter.writeCopiedDenial(sentence, context) ??
        inferenceWriter.writeInference(sentence, context),
      contrast: (sentence, context) => contrastWriter.writeContrast(sentence, context),
      elimination: (sentence, context) => eliminationWriter.write(sentence, context),
      identity: (sentence) => inferenceWriter.writeIdentity(sentence),
      distinct: (sentence) => cardWriter.writeDistinct(sentence),
      cases: (sentence) => cardWriter.writeCases(sentence),
      subset: (sentence, context) => subsetWriter.writeSubset(sentence, context),
      filled: (sentence) => subsetWriter.writeFilled(sentence),
      reading: (sentence) => cardWriter.writeReading(sentence),
      given: (sentence) => cardWriter.writeGiven(sentence),
      searched: (sentence) => hypothesisWriter.writeSearched(sentence),
      suppose: (sentence, context) => hypothesisWriter.writeHypothesis(sentence, context),
      guess: (sentence, context) => hypothesisWriter.writeHypothesis(sentence, context),
      conflict: (sentence, context) => hypothesisWriter.writeConflict(sentence, context),
      noCandidate: (sentence) => hypothesisWriter.writeNoCandidate(sentence),
      reductio: (sentence) => hypothesisWriter.writeReductio(sentence),
      refuted: ({ results }) => tools.resultWriter.writeConclusion(results),
    };
  }

  override write(sentences: readonly Sentence[]): string {
    // One sentence must not have ということ twice.
    const text = super.write(sentences).replace(/ということは、(?=[^。]*ということ)/g, 'つまり、');
    return this.shortenDescriptions(text);
  }

  protected beginParagraph(): void {
    this.history.forgetTopic();
  }
}
