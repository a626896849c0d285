/** The outcome of an operation whose failure is expected. It is plain data, so a worker can post it. */
export type Result<T, E> = Ok<T> | Err<E>;

interface Ok<T> {
  readonly ok: true;
  readonly value: T;
}

export interface Err<E> {
  readonly ok: false;
  readonly error: E;
}

export const ok = <T>(value: T): Ok<T> => ({ ok: true, value });

export const err = <const E>(error: E): Err<E> => ({ ok: false, error });

/** Applies `transform` to the value of `result`. A failure is returned as it is. */
export function mapResult<T, U, E>(result: Result<T, E>, transform: (value: T) => U): Result<U, E> {
  return result.ok ? ok(transform(result.value)) : result;
}

/** Returns the value of `result`. Throws if it is a failure, with its error as the `cause`. */
export function unwrap<T>(result: Result<T, unknown>): T {
  if (result.ok) return result.value;
  const { error } = result;
  throw new Error(`Cannot unwrap a failed result: ${JSON.stringify(error)}`, { cause: error });
}
