/** Buffers a pausable generator, so that each reader gets every item and none is computed twice. */
export class ReplayableStream<T> {
  private readonly items: T[] = [];

  /** @param source Yields items, and `undefined` to pause. It is advanced on demand, and released at its end. */
  constructor(private source: Iterator<T | undefined, void> | undefined) {}

  *[Symbol.iterator](): Generator<T | undefined, void, undefined> {
    const { items } = this;
    for (let index = 0; ; index++) {
      while (index === items.length) {
        if (!this.source) return;
        const step = this.source.next();
        if (step.done) this.source = undefined;
        else if (step.value === undefined) yield;
        else items.push(step.value);
      }
      yield items[index];
    }
  }
}
