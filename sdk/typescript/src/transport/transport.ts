import type { DescMessage, DescMethod, MessageInitShape, MessageShape } from "@bufbuild/protobuf";

export type Method<I extends DescMessage, O extends DescMessage> = DescMethod & {
  input: I;
  output: O;
};

export interface Call<I extends DescMessage, O extends DescMessage> {
  method: Method<I, O>;
  requests: Iterable<MessageInitShape<I>> | AsyncIterable<MessageInitShape<I>>;
  /** Empty for none. */
  token: string;
  /** It is aborted to cancel the call, and also once the call is over. */
  signal: AbortSignal;
}

/** What carries calls. One of any kind is a stream of requests and a stream of replies. */
export interface Transport {
  readonly endpoint: string;
  /** It finds out by itself when the service has stopped answering. */
  readonly sendsPings: boolean;
  /** Replies that nobody reads make the service wait, and do not pile up here. */
  readonly hasFlowControl: boolean;
  /** The replies end in a `DefiladeError` unless the call succeeds. */
  start<I extends DescMessage, O extends DescMessage>(
    call: Call<I, O>,
  ): AsyncIterable<MessageShape<O>>;
  /**
   * Makes later calls use a newer connection than the call that has this signal. A transport that
   * connects for each call does not need it.
   */
  retireChannel?(call: AbortSignal): void;
  /** Frees what outlasts the calls. */
  close?(): void;
}

/** A service that is silent for this long counts as gone. */
export const PATIENCE_MS = 6_000;
