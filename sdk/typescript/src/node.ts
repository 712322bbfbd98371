// The package's entry in Node.

import { Client } from "./client.js";
import { Connection, type ConnectionOptions } from "./connection.js";
import { BadConfiguration } from "./errors.js";
import { GrpcTransport } from "./transport/grpc.js";
import { type WebSocketClass, WebSocketTransport } from "./transport/websocket.js";

export * from "./common.js";

export const DEFAULT_ENDPOINT = "http://127.0.0.1:9460";

export interface ConnectOptions extends ConnectionOptions {
  /**
   * For gRPC `http://HOST:PORT`, `https://HOST:PORT`, `HOST:PORT` or `unix:PATH`. For WebSocket
   * `ws://HOST:PORT` or `wss://HOST:PORT`.
   */
  endpoint?: string | undefined;
  /** The PEM certificates to trust for `https://`, in place of the usual ones. */
  caFile?: string | undefined;
  /** Used in place of the global `WebSocket`, which Node 20 lacks. */
  WebSocket?: WebSocketClass | undefined;
}

/**
 * Connects to a service, and keeps trying for `retryForMs`.
 *
 * What is not given comes from DEFILADE_ENDPOINT, DEFILADE_TOKEN and DEFILADE_CA_FILE.
 */
export async function connect(options: ConnectOptions = {}): Promise<Client> {
  // Importing `node:process` would open standard input, and so make it non-blocking.
  const { env } = process;
  const endpoint = options.endpoint || env.DEFILADE_ENDPOINT || DEFAULT_ENDPOINT;
  const token = options.token ?? env.DEFILADE_TOKEN;
  const caFile = options.caFile || env.DEFILADE_CA_FILE;
  if (caFile && endpoint.startsWith("wss:")) {
    throw new BadConfiguration("a WebSocket takes no CA file: set NODE_EXTRA_CA_CERTS instead");
  }
  const transport = /^wss?:\/\//.test(endpoint)
    ? new WebSocketTransport(endpoint, options.WebSocket)
    : new GrpcTransport(endpoint, caFile);
  return new Client(await Connection.open(transport, { ...options, token }));
}
