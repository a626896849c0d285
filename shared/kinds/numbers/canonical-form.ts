import { isAdditive, isInverse, isOperation, type Expression } from './expression';
import { serializeValue, toDouble, type Operator, type Value } from './value';

export type ChainType = 'sum' | 'product';

/** An expression with its chains of `+ −` and of `× ÷` flattened and sorted. */
export interface CanonicalForm {
  /** Equal for expressions that are rearrangements of one another. */
  readonly key: string;
  readonly chain: ChainType | null;
  /** The sorted keys of the chain's operands. `inverseKeys` has the subtrahends or divisors. */
  readonly directKeys: readonly string[];
  readonly inverseKeys: readonly string[];
  /** A sum over the chain's operands, and the same with direct and inverse ones exchanged. */
  readonly hash: number;
  readonly inverseHash: number;
}

const NO_KEYS: readonly string[] = [];

/** Keeps a hash within the small integers, which V8 does not allocate. */
const HASH_MASK = 2 ** 30 - 1;

function mixHash(hash: number): number {
  const product = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return Math.imul(product ^ (product >>> 12), 0x297a2d39) >>> 2;
}

export const createLeafForm = (value: Value): CanonicalForm => ({
  key: serializeValue(value),
  chain: null,
  directKeys: NO_KEYS,
  inverseKeys: NO_KEYS,
  hash: toDouble(value) & HASH_MASK,
  inverseHash: 0,
});

function mergeSortedKeys(
  leftKeys: readonly string[],
  rightKeys: readonly string[],
): readonly string[] {
  if (leftKeys.length === 0 || rightKeys.length === 0)
    return leftKeys.length === 0 ? rightKeys : leftKeys;
  const mergedKeys: string[] = [];
  for (let i = 0, j = 0; i < leftKeys.length || j < rightKeys.length;) {
    if (j === rightKeys.length || (i < leftKeys.length && leftKeys[i] < rightKeys[j])) {
      mergedKeys.push(leftKeys[i]);
      i++;
    } else {
      mergedKeys.push(rightKeys[j]);
      j++;
    }
  }
  return mergedKeys;
}

/** Returns whether `mergedKeys` equals `mergeSortedKeys(leftKeys, rightKeys)`. */
function isMergeOf(
  mergedKeys: readonly string[],
  leftKeys: readonly string[],
  rightKeys: readonly string[],
): boolean {
  if (mergedKeys.length !== leftKeys.length + rightKeys.length) return false;
  for (let i = 0, j = 0; i + j < mergedKeys.length;) {
    if (i < leftKeys.length && mergedKeys[i + j] === leftKeys[i]) i++;
    else if (j < rightKeys.length && mergedKeys[i + j] === rightKeys[j]) j++;
    else return false;
  }
  return true;
}

export const getChainType = (operator: Operator): ChainType =>
  isAdditive(operator) ? 'sum' : 'product';

/** Returns the keys that `form` adds to the direct operands of `chain`, or else to the inverse ones. */
function getOperandKeys(
  form: CanonicalForm,
  chain: ChainType,
  isInverted: boolean,
): readonly string[] {
  if (form.chain === chain) return isInverted ? form.inverseKeys : form.directKeys;
  return isInverted ? NO_KEYS : [form.key];
}

/** Returns the term that `form` adds to the hash of an enclosing `chain`. */
function getHashTerm(form: CanonicalForm, chain: ChainType, isInverted: boolean): number {
  if (form.chain === chain) return isInverted ? form.inverseHash : form.hash;
  return mixHash(isInverted ? ~form.hash : form.hash);
}

/** Returns the `hash` of `combineForms` for the same arguments, or its `inverseHash` if `isInverted`. */
export function hashCombination(
  operator: Operator,
  left: CanonicalForm,
  right: CanonicalForm,
  isInverted = false,
): number {
  const chain = getChainType(operator);
  const rightTerm = getHashTerm(right, chain, isInverted !== isInverse(operator));
  return (getHashTerm(left, chain, isInverted) + rightTerm) & HASH_MASK;
}

/** Returns whether `form` equals `combineForms(operator, left, right)`, without building a key. */
export function isCombinationOf(
  form: CanonicalForm,
  operator: Operator,
  left: CanonicalForm,
  right: CanonicalForm,
): boolean {
  const chain = getChainType(operator);
  const invertsRight = isInverse(operator);
  return (
    form.chain === chain &&
    isMergeOf(
      form.directKeys,
      getOperandKeys(left, chain, false),
      getOperandKeys(right, chain, invertsRight),
    ) &&
    isMergeOf(
      form.inverseKeys,
      getOperandKeys(left, chain, true),
      getOperandKeys(right, chain, !invertsRight),
    )
  );
}

export function combineForms(
  operator: Operator,
  left: CanonicalForm,
  right: CanonicalForm,
): CanonicalForm {
  const chain = getChainType(operator);
  const invertsRight = isInverse(operator);
  const directKeys = mergeSortedKeys(
    getOperandKeys(left, chain, false),
    getOperandKeys(right, chain, invertsRight),
  );
  const inverseKeys = mergeSortedKeys(
    getOperandKeys(left, chain, true),
    getOperandKeys(right, chain, !invertsRight),
  );
  return {
    key: `${chain[0]}(${directKeys.join()}|${inverseKeys.join()})`,
    chain,
    directKeys,
    inverseKeys,
    hash: hashCombination(operator, left, right),
    inverseHash: hashCombination(operator, left, right, true),
  };
}

export const toCanonicalForm = (node: Expression): CanonicalForm =>
  isOperation(node)
    ? combineForms(node.operator, toCanonicalForm(node.left), toCanonicalForm(node.right))
    : createLeafForm(node.value);
