/** An immutable snapshot that is replaced over time. It implements Svelte's store contract. */
export class Store<Snapshot> {
  private readonly listeners = new Set<(snapshot: Snapshot) => void>();

  constructor(private current: Snapshot) {}

  get snapshot(): Snapshot {
    return this.current;
  }

  /** Calls `listener` now and at each change. Returns a function that unsubscribes. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void {
    this.listeners.add(listener);
    listener(this.current);
    return () => this.listeners.delete(listener);
  }

  protected setSnapshot(snapshot: Snapshot): void {
    this.current = snapshot;
    for (const listener of this.listeners) listener(this.current);
  }
}
