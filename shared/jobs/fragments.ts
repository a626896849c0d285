// A structured clone blocks its thread, so a job's long collections cross a port in fragments.
import { range, splitIntoChunks, sum } from '../core/lists';
import { isPlainObject } from '../core/structural-sharing';

const MAX_FRAGMENT_ITEMS = 1000;
const MAX_FRAGMENT_BYTES = 2 ** 21;

/** Collections that are nested more deeply are not split. This bounds the cost of each message. */
const MAX_DEPTH = 6;

type Collection = readonly unknown[] | ReadonlyMap<unknown, unknown> | Uint8Array;

/** Stands for the concatenation of the fragments from `firstFragment` up to `endFragment`. */
interface Placeholder {
  readonly firstFragment: number;
  readonly endFragment: number;
}

const isPlaceholder = (value: unknown): value is Placeholder =>
  isPlainObject(value) && 'firstFragment' in value;

/** Returns `value` with each nested value replaced for which `getReplacement` has a result. */
function replaceNested(
  value: unknown,
  getReplacement: (value: unknown) => unknown,
  depth = 0,
): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const replacement = getReplacement(value);
  if (replacement !== undefined || depth === MAX_DEPTH) return replacement ?? value;

  const isContainer = Array.isArray(value) || value instanceof Map || isPlainObject(value);
  if (!isContainer) return value;
  const children: unknown[] = value instanceof Map ? [...value.values()] : Object.values(value);
  const newChildren = children.map((child) => replaceNested(child, getReplacement, depth + 1));
  if (newChildren.every((child, index) => Object.is(child, children[index]))) return value;
  if (Array.isArray(value)) return newChildren;
  return value instanceof Map
    ? new Map(Array.from(value.keys(), (key, index) => [key, newChildren[index]]))
    : Object.fromEntries(Object.keys(value).map((key, index) => [key, newChildren[index]]));
}

/** Returns a function that creates each fragment of `value`, if that is a long collection. */
function splitCollection(value: unknown): (() => Collection)[] | undefined {
  if (value instanceof Uint8Array && value.length > MAX_FRAGMENT_BYTES) {
    // A view is cloned with its whole buffer, so each fragment is a copy.
    return range(Math.ceil(value.length / MAX_FRAGMENT_BYTES)).map((index) => () => {
      const offset = index * MAX_FRAGMENT_BYTES;
      return new Uint8Array(value.subarray(offset, offset + MAX_FRAGMENT_BYTES));
    });
  }
  if (value instanceof Map && value.size > MAX_FRAGMENT_ITEMS)
    return splitIntoChunks([...value], MAX_FRAGMENT_ITEMS).map((entries) => () => new Map(entries));
  if (Array.isArray(value) && value.length > MAX_FRAGMENT_ITEMS)
    return splitIntoChunks<unknown>(value, MAX_FRAGMENT_ITEMS).map((items) => () => items);
  return undefined;
}

function concatenateBytes(fragments: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(sum(fragments.map(({ length }) => length)));
  fragments.forEach((fragment, index) => bytes.set(fragment, index * MAX_FRAGMENT_BYTES));
  return bytes;
}

function concatenateFragments(fragments: readonly unknown[]): Collection {
  if (fragments[0] instanceof Uint8Array) return concatenateBytes(fragments as Uint8Array[]);
  if (Array.isArray(fragments[0])) return fragments.flat();
  return new Map((fragments as Map<unknown, unknown>[]).flatMap((fragment) => [...fragment]));
}

/**
 * Returns `value` with a placeholder for each long collection in it, and the fragments of those
 * collections. Each fragment is created on demand.
 */
export function splitValue(value: unknown): { skeleton: unknown; fragments: (() => unknown)[] } {
  const fragments: (() => unknown)[] = [];
  const skeleton = replaceNested(value, (nestedValue): Placeholder | undefined => {
    const newFragments = splitCollection(nestedValue);
    if (!newFragments) return undefined;
    const firstFragment = fragments.length;
    fragments.push(...newFragments);
    return { firstFragment, endFragment: fragments.length };
  });
  return { skeleton, fragments };
}

/** The inverse of {@link splitValue}. */
export function joinValue(skeleton: unknown, fragments: readonly unknown[]): unknown {
  if (fragments.length === 0) return skeleton;
  return replaceNested(skeleton, (value) =>
    isPlaceholder(value)
      ? concatenateFragments(fragments.slice(value.firstFragment, value.endFragment))
      : undefined,
  );
}
