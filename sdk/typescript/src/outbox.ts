import { create, toBinary } from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import * as v1 from "./generated/v1.js";
import { copyOf, type Init } from "./messages.js";
import type { Names } from "./names.js";

type Pressable = Exclude<keyof v1.Presses, `$${string}`>;

const PRESSABLE = v1.PressesSchema.fields.map((field) => field.localName as Pressable);
const MOST_PRESSES = 2 ** 32 - 1;
/** Far under any limit that a service can have on one message. */
const MOST_MERGED_COMMAND_BYTES = 8 << 10;

/** The ticks that wait for their turn, and the inputs that the game has given. */
export class Outbox {
  readonly #names: Names;
  /** One, unless some cannot be merged. */
  readonly #waiting: v1.Tick[] = [];
  readonly #moves = new Map<string, v1.Vec3>();
  /** The buttons that the service knows to be down. */
  readonly #held = new Map<string, v1.Buttons>();

  constructor(names: Names) {
    this.#names = names;
  }

  get isEmpty(): boolean {
    return this.#waiting.length === 0;
  }

  put(init: Init<v1.Tick>): void {
    const tick = copyOf(v1.TickSchema, init);
    for (const actor of despawnedBy(tick)) this.#moves.delete(actor);
    for (const input of tick.inputs) {
      if (input.move) this.#moves.set(this.#who(input), input.move);
    }
    const last = this.#waiting.at(-1);
    if (last && canMerge(last, tick)) this.#merge(last, tick);
    else this.#waiting.push(tick);
  }

  take(): v1.Tick | undefined {
    const tick = this.#waiting.shift();
    if (!tick) return undefined;
    for (const actor of despawnedBy(tick)) this.#held.delete(actor);
    for (const input of tick.inputs) {
      if (input.buttons && isSound(tick)) this.#held.set(this.#who(input), input.buttons);
    }
    return tick;
  }

  /** Makes an old output move by the actor's raw input, and not jump again. */
  steer({ handle, cover, ai }: v1.ActorOutput): void {
    if (!cover) return;
    cover.jump = false;
    const move = this.#moves.get(this.#id(handle));
    if (!move || ai) return;
    const length = Math.hypot(move.x, move.y, move.z);
    const cut = (part: number) => (Number.isFinite(length) ? part / Math.max(length, 1) : 0);
    const [x, y, z, speed] = [cut(move.x), cut(move.y), cut(move.z), cover.maxSpeed];
    cover.moveInput = create(v1.Vec3Schema, { x, y, z });
    cover.desiredVelocity = create(v1.Vec3Schema, { x: x * speed, y: y * speed, z: z * speed });
    cover.guided = false;
  }

  #merge(waiting: v1.Tick, later: v1.Tick): void {
    waiting.dt += later.dt;
    waiting.commands = waiting.commands.concat(later.commands);
    waiting.returnProbes ||= later.returnProbes;
    const inputs = new Map(waiting.inputs.map((input) => [this.#who(input), input]));
    for (const input of later.inputs) {
      const who = this.#who(input);
      const earlier = inputs.get(who);
      if (earlier) {
        mergeInput(earlier, input, this.#held.get(who));
      } else {
        waiting.inputs.push(input);
        inputs.set(who, input);
      }
    }
  }

  #who({ who }: v1.Input): string {
    return who.case === "handle" ? this.#id(who.value) : (who.value ?? "");
  }

  #id(handle: number): string {
    return this.#names.text(v1.NameTable.ACTORS, handle) ?? `#${handle}`;
  }
}

/** Changes both: `earlier` becomes the merged input. */
function mergeInput(earlier: v1.Input, later: v1.Input, held: v1.Buttons | undefined): void {
  for (const button of PRESSABLE) {
    const count =
      pressesIn(earlier, button, held) + pressesIn(later, button, earlier.buttons ?? held);
    if (count > 0) {
      later.presses ??= create(v1.PressesSchema);
      later.presses[button] = Math.min(count, MOST_PRESSES);
    }
  }
  if (earlier.body && later.body) {
    later.body.teleported ||= earlier.body.teleported;
    // These stay as they were when they are omitted.
    later.body.position ??= earlier.body.position;
    later.body.velocity ??= earlier.body.velocity;
    later.body.facing ??= earlier.body.facing;
    later.body.capsule ??= earlier.body.capsule;
  }
  const [from, to] = [reflect(v1.InputSchema, later), reflect(v1.InputSchema, earlier)];
  for (const field of from.fields) {
    if (from.isSet(field)) to.set(field, from.get(field));
  }
}

/** A button that goes down counts as a press, which a later release would hide. */
function pressesIn(input: v1.Input, button: Pressable, before: v1.Buttons | undefined): number {
  const goesDown = input.buttons?.[button] && !before?.[button];
  return Math.max(input.presses?.[button] ?? 0, goesDown ? 1 : 0);
}

function despawnedBy(tick: v1.Tick): string[] {
  return tick.commands.flatMap(({ kind }) => (kind.case === "despawn" ? [kind.value.actor] : []));
}

function isSound({ dt }: v1.Tick): boolean {
  return dt >= 0 && dt < Infinity;
}

/** What the service might refuse stays apart, so that it is refused alone. */
function canMerge(...ticks: v1.Tick[]): boolean {
  const commands = ticks.flatMap((tick) => tick.commands);
  const bytes = commands.reduce((sum, it) => sum + toBinary(v1.CommandSchema, it).length, 0);
  return (
    ticks.every((tick) => isSound(tick) && isAllFinite(tick.inputs)) &&
    commands.every(({ kind }) => kind.case !== "setTuning") &&
    bytes <= MOST_MERGED_COMMAND_BYTES
  );
}

function isAllFinite(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  return typeof value !== "object" || Object.values(value ?? {}).every(isAllFinite);
}
