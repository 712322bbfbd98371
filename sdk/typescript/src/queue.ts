/** Hands on what arrives in callbacks. Its end, or its failure, comes after its last item. */
export class Queue<T extends object> implements AsyncIterable<T> {
  readonly #items: T[] = [];
  readonly #waiters = new Set<() => void>();
  #ending: { failure: unknown } | undefined;

  get length(): number {
    return this.#items.length;
  }

  push(item: T): void {
    if (this.#ending) return;
    this.#items.push(item);
    this.#wake();
  }

  /** Only the first call counts. */
  end(failure?: unknown): void {
    this.#ending ??= { failure };
    this.#wake();
  }

  /** The next item, if one is there. It never waits. */
  take(): T | undefined {
    const item = this.#items.shift();
    if (!item && this.#ending?.failure) throw this.#ending.failure;
    return item;
  }

  /** Waits until there is an item or the queue has ended, or for `mostMs`. */
  async ready(mostMs?: number): Promise<void> {
    if (this.#items.length > 0 || this.#ending) return;
    await new Promise<void>((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#waiters.delete(wake);
        resolve();
      };
      const timer = mostMs === undefined ? undefined : setTimeout(wake, mostMs);
      this.#waiters.add(wake);
    });
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T> {
    for (;;) {
      const item = this.take();
      if (item) yield item;
      else if (this.#ending) return;
      else await this.ready();
    }
  }

  #wake(): void {
    for (const wake of this.#waiters) wake();
  }
}
