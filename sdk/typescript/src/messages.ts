import {
  create,
  type DescMessage,
  fromBinary,
  type Message,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import type { GenMessage } from "@bufbuild/protobuf/codegenv2";

/** A message, or a plain object with some of its fields: `Init<v1.Tick>`. */
export type Init<M extends Message> = MessageInitShape<GenMessage<M>>;

/**
 * A message that shares nothing with the caller's, which may go on to change. It passes through
 * its encoding, so that a value that does not fit its field throws now and not in the stream.
 */
export function copyOf<D extends DescMessage>(
  schema: D,
  init: MessageInitShape<D>,
): MessageShape<D> {
  return fromBinary(schema, toBinary(schema, create(schema, init)));
}
