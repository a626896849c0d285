// The messages that numbers puzzles' code requires. Each language's catalog implements them.
import type { RuleText } from '../drill-contract';
import type { Requirement, Step } from './reasoning/step';
import type { StrategyId } from './reasoning/strategies';
import type { Rules } from './rules';

/** The parts from which a step's text is built. Every `string` parameter is formatted already. */
export interface NumberStepMessages {
  readonly headings: Readonly<Record<Step['rule'], string>>;
  readonly needs: Readonly<Record<Requirement, string>>;

  /** The subgoal of making `value` from `numbers`. */
  subgoal(value: string, numbers: readonly string[]): string;
  direct(equation: string): string;
  oneOperandKnown(knownOperand: string, question: string, answer: string, subgoal: string): string;
  twoSubgoals(value: string, operation: string, subgoals: readonly string[]): string;
  zeroResult(equation: string, subgoals: readonly string[]): string;
  given(value: string): string;
  check(steps: readonly string[], equation: string): string;
}

export interface StrategyText extends RuleText {
  /** How to look for the strategy, with an example. */
  readonly account: string;
}

/** `strategy` and `otherStrategy` are names of strategies. */
export interface NumberDrillMessages {
  readonly strategies: Readonly<Record<StrategyId, StrategyText>>;
  prompt(strategy: string, target: string): string;
  incomplete(target: string): string;
  /** For an answer that has `target`, and leaves tiles that the rules require. */
  unusedTiles(target: string): string;
  correct(equation: string, strategy: string): string;
  otherStrategy(equation: string, otherStrategy: string, strategy: string): string;
  wrongValue(equation: string, target: string): string;
  deadEnd(values: readonly string[], target: string): string;
}

/** The part of a catalog that states a numbers puzzle and its hints. */
export interface NumberMessages {
  readonly numberSteps: NumberStepMessages;
  readonly numberDrills: NumberDrillMessages;
  readonly play: {
    readonly numbers: {
      rules(target: string, operators: string, rules: Rules): string;
      /** Stands for the target in the rules of printed puzzles, which a page states once. */
      readonly printedTarget: string;
      where(value: string): string;
      /** Asks for the last of several operations that make `value`. */
      lastOperation(value: string): string;
      readonly whatItTakes: string;
      readonly check: string;
    };
  };
}
