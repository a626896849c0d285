// The messages that deduction puzzles' code requires. Each language's catalog implements them.
import type { Language } from '../../core/language';
import type { Step, TeachableRuleId } from './reasoning/step';
import type { ArgumentWriterFactory } from './language/explanation/argument-writer';
import type { SentenceMessages } from './language/renderer/sentence-messages';

export interface DeductionStepMessages {
  /** The name of each rule. */
  readonly rules: Readonly<Record<Step['rule'], string>>;
  /** What each rule says, in one sentence. */
  readonly summaries: Readonly<Record<TeachableRuleId, string>>;
  /** The names that differ for a child. */
  readonly childRules: Readonly<Partial<Record<Step['rule'], string>>>;
  quoteClue(number: number, text: string): string;
  readonly createWriter: ArgumentWriterFactory;
}

/** The form of a drill's answer: a ○, a ×, either of them, or an order. */
export type AnswerType = 'match' | 'cross' | 'any' | 'order';

/** `rule` and `otherRule` are names of rules, and `claim` is a clause. */
export interface DeductionDrillMessages {
  readonly prompts: Readonly<Record<AnswerType, (rule: string) => string>>;
  readonly incomplete: string;
  readonly alreadyKnown: string;
  /** For correct ×s alone, in a drill that asks for a ○. */
  readonly matchNeeded: string;
  contradicted(claim: string): string;
  /** `clueNumbers` cannot all hold together with `claim`. It is empty if the marks alone exclude it. */
  noCompletion(claim: string, clueNumbers: readonly string[]): string;
  unproven(claim: string): string;
  otherRule(claim: string, otherRule: string, rule: string): string;
}

/** The part of a catalog that states a deduction puzzle and its hints. */
export interface DeductionMessages {
  readonly language: Language;
  readonly sentences: SentenceMessages;
  readonly deductionSteps: DeductionStepMessages;
  readonly deductionDrills: DeductionDrillMessages;
  readonly play: {
    readonly deduction: {
      readonly rules: string;
      /** Replaces `rules` in a puzzle with repeated items or attributes. */
      readonly sharedRules: string;
      group(name: string, items: readonly string[]): string;
      atCard(cardNumber: number, cardText: string): string;
      atCards(cardNumbers: readonly string[]): string;
      atItem(name: string): string;
    };
  };
}
