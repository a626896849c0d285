import type * as v from 'valibot';
import { readLocal, writeLocal } from './local';

/**
 * A reactive setting that is persisted in local storage under `name`. It is not part of the
 * library.
 */
export class Preference<T> {
  /** The value while none has been set or stored. */
  defaultValue: T;
  private current: T | undefined;

  constructor(
    private readonly name: string,
    schema: v.GenericSchema<unknown, T>,
    defaultValue: T,
  ) {
    this.defaultValue = $state.raw(defaultValue);
    this.current = $state.raw(readLocal(name, schema) ?? undefined);
  }

  get value(): T {
    return this.current === undefined ? this.defaultValue : this.current;
  }

  set value(value: T) {
    this.current = value;
    writeLocal(this.name, value);
  }
}
