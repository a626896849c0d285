// The package's public API: the format, solver and generator of each kind.
export { collectBatch, type Batch, type BatchRequest } from './core/batch';
export type { InputError } from './core/errors';
export { GRADES, type Explanation, type Grade, type UnplayableReason } from './core/explanation';
export type { Format, SolutionCount } from './core/kind';
export type { Verdict } from './core/verdict';
export type { ParseResult, ParseError } from './core/parse-error';
export { unwrap, type Result } from './core/result';
export { finish, type Task } from './core/task';
export { describeError } from './messages/errors';

export { checkBlocks, explainBlocks, solveBlocks, type BlockReport } from './kinds/blocks/check';
export { blocksFormat } from './kinds/blocks/format';
export { runBlockTrials } from './kinds/blocks/generator/generate';
export type { BlockGeneratorOptions } from './kinds/blocks/generator/options';
export { parseKeen, printKeen } from './kinds/blocks/keen';
export type { BlockPuzzle, Square } from './kinds/blocks/model';

export {
  checkDeduction,
  explainDeduction,
  solveDeduction,
  type DeductionReport,
} from './kinds/deduction/check';
export { deductionFormat } from './kinds/deduction/format';
export { runDeductionTrials } from './kinds/deduction/generator/generate';
export {
  CLUE_TYPES,
  type GeneratorOptions as DeductionGeneratorOptions,
} from './kinds/deduction/generator/options';
export type { Assignment, DeductionPuzzle } from './kinds/deduction/model';

export { checkNumbers, type NumbersReport } from './kinds/numbers/check';
export { serializeExpression, type Expression } from './kinds/numbers/expression';
export { numbersFormat } from './kinds/numbers/format';
export { runNumbersTrials } from './kinds/numbers/generator/generate';
export type { GeneratorOptions as NumbersGeneratorOptions } from './kinds/numbers/generator/options';
export type { NumbersPuzzle } from './kinds/numbers/model';
export { explainNumbers } from './kinds/numbers/reasoning/explain';
