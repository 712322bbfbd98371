import { clone, type DescMessage, type MessageShape } from "@bufbuild/protobuf";
import { reflect } from "@bufbuild/protobuf/reflect";
import * as v1 from "../generated/v1.js";

/** Makes whole again the results of a stream that carries only what has changed. */
export class LastOutputs {
  #byHandle = new Map<number, v1.ActorOutput>();

  fillInUnchanged({ actors }: v1.TickResult): void {
    for (const output of actors) {
      const last = this.#byHandle.get(output.handle);
      if (output.cover && last?.cover) fillIn(v1.CoverOutputSchema, output.cover, last.cover);
      if (last) fillIn(v1.ActorOutputSchema, output, last);
    }
    // The game may change the result that it is given, so these are copies.
    this.#byHandle = new Map(actors.map((it) => [it.handle, clone(v1.ActorOutputSchema, it)]));
  }
}

function fillIn<Schema extends DescMessage>(
  schema: Schema,
  output: MessageShape<Schema> & { unchanged: bigint },
  last: MessageShape<Schema>,
): void {
  const { unchanged } = output;
  if (unchanged === 0n) return;
  output.unchanged = 0n;
  const [to, from] = [reflect(schema, output), reflect(schema, last)];
  for (const field of schema.fields) {
    if ((unchanged >> BigInt(field.number)) & 1n) to.set(field, from.get(field));
  }
}
