// The named strategies by which people reach a target, recognised from an expression. The result is
// the same for every rearrangement of a sum or a product.
import type { RuleGrade } from '../../../core/explanation';
import { isAdditive, isInverse, isOperation, type Expression } from '../expression';
import { compareValues, type Value } from '../value';

/** Every strategy, simplest first, with its grade. */
export const STRATEGY_GRADES = {
  sum: 'easy',
  factor: 'easy',
  adjust: 'medium',
  makeOne: 'medium',
  divide: 'hard',
  distribute: 'hard',
  fraction: 'expert',
} as const satisfies Record<string, RuleGrade>;

export type StrategyId = keyof typeof STRATEGY_GRADES;

export const STRATEGY_IDS = Object.keys(STRATEGY_GRADES) as StrategyId[];

/** An expression with its chains of `+ −` and of `× ÷` flattened. A number has no operands. */
interface Chain {
  readonly type: 'sum' | 'product' | 'number';
  readonly value: Value;
  readonly operands: readonly Operand[];
}

interface Operand extends Chain {
  /** Whether it is a subtrahend or a divisor. */
  readonly isInverted: boolean;
}

function toChain(node: Expression): Chain {
  const { value } = node;
  if (!isOperation(node)) return { type: 'number', value, operands: [] };
  const type = isAdditive(node.operator) ? 'sum' : 'product';
  const listOperands = (child: Expression, isInverted: boolean): Operand[] => {
    const chain = toChain(child);
    return chain.type === type
      ? chain.operands.map((operand) => ({
          ...operand,
          isInverted: operand.isInverted !== isInverted,
        }))
      : [{ ...chain, isInverted }];
  };
  return {
    type,
    value,
    operands: [
      ...listOperands(node.left, false),
      ...listOperands(node.right, isInverse(node.operator)),
    ],
  };
}

const listChains = (chain: Chain): Chain[] => [chain, ...chain.operands.flatMap(listChains)];

/** Returns the operands of `chain` that affect its value: no identity element, and no pair that cancels. */
function listEffectiveOperands({ type, operands }: Chain): Operand[] {
  const effectiveOperands: Operand[] = [];
  for (const operand of operands) {
    if (operand.value === (type === 'sum' ? 0 : 1)) continue;
    const inverseIndex = effectiveOperands.findIndex(
      ({ value, isInverted }) =>
        isInverted !== operand.isInverted && compareValues(value, operand.value) === 0,
    );
    if (inverseIndex < 0) effectiveOperands.push(operand);
    else effectiveOperands.splice(inverseIndex, 1);
  }
  return effectiveOperands;
}

/** Returns `chain` without the operands that have no effect, and without what that leaves trivial. */
function simplifyChain(chain: Chain): Chain {
  const operands = listEffectiveOperands(chain).map((operand) => ({
    ...simplifyChain(operand),
    isInverted: operand.isInverted,
  }));
  if (operands.length === 0) return { type: 'number', value: chain.value, operands };
  return operands.length === 1 && !operands[0].isInverted ? operands[0] : { ...chain, operands };
}

/** Whether several of the numbers in `chain` make a 1 or a 0, or cancel each other. */
function makesOneOrZero(chain: Chain): boolean {
  const identity = chain.type === 'sum' ? 0 : 1;
  const nonIdentityCount = chain.operands.filter(({ value }) => value !== identity).length;
  return (
    chain.operands.some(({ type, value }) => type !== 'number' && (value === 0 || value === 1)) ||
    listEffectiveOperands(chain).length < nonIdentityCount
  );
}

const hasSumOperand = ({ operands }: Chain): boolean => operands.some(({ type }) => type === 'sum');

/** Returns the strategies that `solution` uses, simplest first. There is at least one. */
export function listStrategies(solution: Expression): StrategyId[] {
  const fullChain = toChain(solution);
  const root = simplifyChain(fullChain);
  const chains = listChains(root);
  const products = chains.filter(({ type }) => type === 'product');
  const hasAdjustment = root.type === 'sum' && products.length > 0;
  const isUsed: Record<StrategyId, boolean> = {
    sum: products.length === 0,
    factor:
      root.type === 'product' && root.operands.filter(({ isInverted }) => !isInverted).length > 1,
    adjust: hasAdjustment,
    makeOne: listChains(fullChain).some(makesOneOrZero),
    divide: products.some(({ operands }) => operands.some(({ isInverted }) => isInverted)),
    distribute: hasAdjustment && products.some(hasSumOperand),
    // A fraction that is only multiplied again disappears when the product is reordered.
    fraction: listChains(fullChain).some(
      ({ type, operands }) =>
        type === 'sum' && operands.some(({ value }) => typeof value === 'object'),
    ),
  };
  return STRATEGY_IDS.filter((strategy) => isUsed[strategy]);
}

/** Returns the hardest strategy that `solution` uses. */
export function classifySolution(solution: Expression): StrategyId {
  const strategies = listStrategies(solution);
  return strategies[strategies.length - 1];
}

/** Whether the first of `solutions` is by `strategy`, and none of the others is by a simpler one. */
export const needsStrategy = (solutions: readonly Expression[], strategy: StrategyId): boolean =>
  classifySolution(solutions[0]) === strategy &&
  solutions.every(
    (solution) =>
      STRATEGY_IDS.indexOf(classifySolution(solution)) >= STRATEGY_IDS.indexOf(strategy),
  );
