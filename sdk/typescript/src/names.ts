import * as v1 from "./generated/v1.js";

/** The names behind the numbers in a session's outputs and events. */
export class Names {
  readonly #texts = new Map<string, string>();
  readonly #numbers = new Map<string, number>();
  readonly #actionBits = new Map<string, number>();

  /** The name that has this number. */
  text(table: v1.NameTable, number: number): string | undefined {
    return this.#texts.get(`${table} ${number}`);
  }

  /** The number of this name. For an id that was used again, it is the latest. */
  number(table: v1.NameTable, text: string): number | undefined {
    return this.#numbers.get(`${table} ${text}`);
  }

  /** Whether this state allows `action`, in any case. An unknown action is not allowed. */
  permitted(state: v1.StateOutput | undefined, action: string): boolean {
    const bit = this.#actionBits.get(action.toLowerCase());
    return bit !== undefined && ((state?.permitted[bit >> 3] ?? 0) & (1 << (bit % 8))) !== 0;
  }

  /**
   * Whether this state has the tag or flag `name`, or one beneath it: "State.Cover" matches
   * "State.Cover.Low". Case is ignored.
   */
  hasTag(state: v1.StateOutput | undefined, name: string): boolean {
    const start = `${name.toLowerCase()}.`;
    return (state?.tags ?? []).some((number) => {
      const tag = this.text(v1.NameTable.TAGS, number);
      return tag !== undefined && `${tag.toLowerCase()}.`.startsWith(start);
    });
  }

  /** Takes in the entries that a message carries. */
  learn(names: Iterable<v1.Name>): void {
    for (const { table, number, text } of names) {
      this.#texts.set(`${table} ${number}`, text);
      this.#numbers.set(`${table} ${text}`, Math.max(number, this.number(table, text) ?? 0));
      if (table === v1.NameTable.ACTIONS) this.#actionBits.set(text.toLowerCase(), number);
    }
  }
}
