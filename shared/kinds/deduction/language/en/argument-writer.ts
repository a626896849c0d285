// Words the sentences of an explanation in English.
import type { SentenceOf } from '../explanation/argument';
import { ArgumentWriter, type Context, type SentenceWriters } from '../explanation/argument-writer';
import type { SentenceRenderer } from '../renderer/sentence-renderer';
import { finishSentence } from './frames';
import { introduceClue, nameClue, nameSource } from './writer/clause';
import { ClauseJoiner } from './writer/clause-joiner';
import { writeContrast } from './writer/contrast';
import { EliminationWriter } from './writer/elimination-writer';
import { writeEmptyRow } from './writer/empty-row';
import { InferenceWriter } from './writer/inference-writer';
import { joinItems, sortNamesFirst } from './label-lists';
import { findPossession } from './predicates';
import { HypothesisWriter } from './writer/hypothesis-writer';
import { statePremises } from './writer/premises';
import { SubsetWriter } from './writer/subset-writer';

export class EnglishWriter extends ArgumentWriter {
  protected readonly writers: SentenceWriters = {
    facts: ({ reasons }) => statePremises(this.joiner, reasons).trim(),
    inference: (sentence, context) => this.inferenceWriter.writeInference(sentence, context),
    contrast: (sentence) => writeContrast(this.joiner, sentence),
    elimination: (sentence, context) => this.eliminationWriter.writeElimination(sentence, context),
    noCandidate: (sentence) => writeEmptyRow(this.joiner, sentence),
    identity: (sentence) => this.writeIdentity(sentence),
    distinct: (sentence) => this.writeDistinct(sentence),
    cases: (sentence) => this.hypothesisWriter.writeCases(sentence),
    subset: (sentence) => this.subsetWriter.writeSubset(sentence),
    filled: (sentence) => this.subsetWriter.writeFilled(sentence),
    reductio: (sentence) => this.hypothesisWriter.writeReductio(sentence),
    reading: ({ by, reasons }) =>
      `We take ${nameClue(by)} to mean: “${this.joiner.finish(this.joiner.join(reasons))}”`,
    given: (sentence, context) => this.writeGiven(sentence, context),
    suppose: (sentence, context) => this.hypothesisWriter.writeHypothesis(sentence, context),
    guess: (sentence, context) => this.hypothesisWriter.writeHypothesis(sentence, context),
    conflict: (sentence, context) => this.hypothesisWriter.writeConflict(sentence, context),
    refuted: (sentence) => this.hypothesisWriter.writeRefuted(sentence),
    searched: ({ results }) =>
      finishSentence(
        `no short argument goes further. Trying every case, which takes too long to show, proves that ${this.joiner.join(results)}`,
      ),
  };

  private readonly joiner: ClauseJoiner;
  private readonly inferenceWriter: InferenceWriter;
  private readonly eliminationWriter: EliminationWriter;
  private readonly subsetWriter: SubsetWriter;
  private readonly hypothesisWriter: HypothesisWriter;

  constructor(renderer: SentenceRenderer, isBrief: boolean) {
    super(renderer, isBrief);
    this.joiner = new ClauseJoiner(renderer, isBrief);
    this.inferenceWriter = new InferenceWriter(this.joiner);
    this.eliminationWriter = new EliminationWriter(this.joiner, this.inferenceWriter);
    this.subsetWriter = new SubsetWriter(this.joiner);
    this.hypothesisWriter = new HypothesisWriter(this.joiner);
  }

  protected beginParagraph(): void {
    this.joiner.beginParagraph();
  }

  private writeIdentity({ name, results }: SentenceOf<'identity'>): string {
    const { joiner, lexicon } = this;
    const individual = lexicon.describeIndividual(name);
    const noun = findPossession([individual]);
    const complement = noun ? individual.slice(0, -noun.length - 1) : individual;
    const description = joiner.toClause(results[0]).row?.options[0];
    // After “this pupil”, “that pupil” would seem to be another.
    const subject =
      joiner.followsDemonstrative && description !== undefined
        ? `so ${lexicon.describeIndividual(description)}`
        : `that ${noun ?? lexicon.noun.singular}`;
    const predicate = complement + joiner.cite(results[0]);
    joiner.setContext();
    return joiner.finish(`${subject} ${joiner.copula} ${predicate}`);
  }

  private writeDistinct({ by, isKey, subject, items, results }: SentenceOf<'distinct'>): string {
    const { joiner, lexicon } = this;
    const lead = introduceClue(by, isKey);
    const [first, second] = sortNamesFirst(items, lexicon).map((item) =>
      lexicon.describeIndividual(item),
    );
    const { plural } = lexicon.noun;
    const individual = lexicon.describeIndividual(subject);
    const choice = `${individual} ${joiner.copula} either ${first} or ${second}, but not both`;
    joiner.setContext();
    return `${joiner.finish(`${lead} ${choice}`)} ${joiner.finish(`that is only possible if those ${lexicon.isPast ? 'were' : 'are'} two different ${plural}, so ${joiner.join(results)}`)}`;
  }

  /** Words a clue that is a whole step in the terms of the table, since it would only be restated. */
  private writeGiven(given: SentenceOf<'given'>, { next }: Context): string {
    const { by, items, others, holds, results } = given;
    if (next) return this.joiner.finish(`by ${nameSource(by)}, ${this.joiner.join(results)}`);
    const [subjects, objects] = [items, others].map((ids) => joinItems(ids, this.lexicon));
    const claim = holds
      ? `matches ${subjects} with ${objects}`
      : `rules out ${objects} for ${subjects}`;
    return this.joiner.finish(`${nameSource(by)}${by.isAssumed ? ',' : ''} ${claim}`);
  }
}
