// The package's entry everywhere but in Node. Nothing that it imports may need Node.

import { Client } from "./client.js";
import { Connection, type ConnectionOptions } from "./connection.js";
import { type WebSocketClass, WebSocketTransport } from "./transport/websocket.js";

export * from "./common.js";

export const DEFAULT_ENDPOINT = "ws://127.0.0.1:9461";

export interface ConnectOptions extends ConnectionOptions {
  /** `ws://HOST:PORT` or `wss://HOST:PORT`, with a proxy's path if there is one. */
  endpoint?: string | undefined;
  /** Used in place of the global `WebSocket`. */
  WebSocket?: WebSocketClass | undefined;
}

/** Connects to a service over WebSocket, and keeps trying for `retryForMs`. */
export async function connect(options: ConnectOptions = {}): Promise<Client> {
  const transport = new WebSocketTransport(options.endpoint || DEFAULT_ENDPOINT, options.WebSocket);
  return new Client(await Connection.open(transport, options));
}
