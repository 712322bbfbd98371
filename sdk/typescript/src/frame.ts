import * as v1 from "./generated/v1.js";
import type { Names } from "./names.js";

/** The actors and events after a tick. */
export class Frame {
  readonly #names: Names;
  #actors: Map<string, v1.ActorOutput> | undefined;

  constructor(
    /** The whole message, with the command results and the refusals. */
    readonly result: v1.TickResult,
    /** The deadline passed: these are the last outputs, moving by the raw input. */
    readonly isStale: boolean,
    names: Names,
  ) {
    this.#names = names;
  }

  /** Every actor, by its id. */
  get actors(): ReadonlyMap<string, v1.ActorOutput> {
    const idOf = ({ handle }: v1.ActorOutput) => this.#names.text(v1.NameTable.ACTORS, handle);
    this.#actors ??= new Map(this.result.actors.map((actor) => [idOf(actor) ?? "", actor]));
    return this.#actors;
  }

  /** What happened since the last fresh frame, in order. */
  get events(): readonly v1.Event[] {
    return this.result.events;
  }
}
