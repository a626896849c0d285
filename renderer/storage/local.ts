// JSON values in `localStorage`, which a private window or a policy may block.
import { on } from 'svelte/events';
import * as v from 'valibot';

const KEY_PREFIX = 'hitotsu.';

function tryWithStorage<T>(operation: (storage: Storage) => T): T | undefined {
  try {
    return operation(localStorage);
  } catch {
    return undefined;
  }
}

export function readLocal<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const text = tryWithStorage((storage) => storage.getItem(KEY_PREFIX + name));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

const writeListeners = new Set<(name: string) => void>();

/** Stores `value` under `name`. Returns `false` if storage is blocked or full. */
export function writeLocal(name: string, value: unknown): boolean {
  const isWritten = tryWithStorage((storage) => {
    storage.setItem(KEY_PREFIX + name, JSON.stringify(value));
    return true;
  });
  for (const listener of writeListeners) listener(name);
  return isWritten ?? false;
}

/** Calls `listener` whenever this tab calls `writeLocal`, even if the write is rejected. */
export const watchOwnWrites = (listener: (name: string) => void): void =>
  void writeListeners.add(listener);

/** Calls `listener` whenever another tab writes `name`. Returns a function that unsubscribes. */
export function watchLocal<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  listener: (value: T) => void,
): () => void {
  return on(window, 'storage', ({ key }) => {
    const value = key === KEY_PREFIX + name ? readLocal(name, schema) : undefined;
    if (value !== undefined) listener(value);
  });
}

export const removeLocal = (name: string): void =>
  tryWithStorage((storage) => storage.removeItem(KEY_PREFIX + name));

export const listLocalNames = (): string[] =>
  (tryWithStorage(Object.keys) ?? []).flatMap((key) =>
    key.startsWith(KEY_PREFIX) ? key.slice(KEY_PREFIX.length) : [],
  );
