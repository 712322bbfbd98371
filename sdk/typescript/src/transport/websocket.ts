import {
  create,
  type DescMessage,
  fromBinary,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import { base64Encode } from "@bufbuild/protobuf/wire";
import { BadConfiguration, CallFailed, ofStatus, ProtocolError, StatusCode } from "../errors.js";
import { Queue } from "../queue.js";
import { sleep } from "../time.js";
import type { Call, Transport } from "./transport.js";

const OPEN = 1;
const NORMAL_CLOSURE = 1000;
const MOST_BUFFERED_BYTES = 1 << 20;
const DRAIN_PAUSE_MS = 2;
// The package `ws` would refuse a snapshot over 100 MiB. The standard class ignores this.
const SOCKET_OPTIONS = { maxPayload: 2 ** 31 - 1 };

/** The standard `WebSocket`, or one like it, such as that of the package `ws`. */
export type WebSocketClass = new (
  url: string,
  protocols: string[],
  options?: { maxPayload: number },
) => Socket;

interface Socket {
  binaryType: string;
  readonly readyState: number;
  readonly bufferedAmount: number;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
  addEventListener(type: "open" | "error", listener: (event: object) => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number }) => void): void;
}

/** One socket for each call. */
export class WebSocketTransport implements Transport {
  readonly sendsPings = false;
  readonly hasFlowControl = false;
  readonly #socketClass: WebSocketClass;

  constructor(
    readonly endpoint: string,
    socketClass: WebSocketClass | undefined = globalThis.WebSocket,
  ) {
    if (!isWebSocketUrl(endpoint)) {
      throw new BadConfiguration(
        `\`${endpoint}\` is not an endpoint: write \`ws://HOST:PORT\` or \`wss://HOST:PORT\``,
      );
    }
    if (!socketClass) {
      throw new BadConfiguration("there is no global WebSocket: give `connect` one");
    }
    this.#socketClass = socketClass;
  }

  async *start<I extends DescMessage, O extends DescMessage>(
    call: Call<I, O>,
  ): AsyncGenerator<MessageShape<O>> {
    const socket = this.#dial(call);
    const replies = repliesOn(socket);
    socket.addEventListener("open", () => {
      sendRequests(socket, call).catch((error) => replies.end(error));
    });
    call.signal.addEventListener("abort", () => {
      replies.end(new CallFailed(StatusCode.CANCELLED, "the call was cancelled"));
      socket.close();
    });
    for await (const reply of replies) yield fromBinary(call.method.output, reply);
  }

  #dial({ method, token }: Call<DescMessage, DescMessage>): Socket {
    const url = `${this.endpoint.replace(/\/+$/, "")}/${method.parent.typeName}/${method.name}`;
    const protocols = ["defilade.v1"];
    // A browser cannot set a header.
    if (token) {
      protocols.push(`defilade.token.${base64Encode(new TextEncoder().encode(token), "url")}`);
    }
    try {
      return new this.#socketClass(url, protocols, SOCKET_OPTIONS);
    } catch (cause) {
      // Such as `ws://` from a page that came over HTTPS.
      throw new BadConfiguration(`cannot use ${this.endpoint}: ${cause}`, { cause });
    }
  }
}

function isWebSocketUrl(text: string): boolean {
  try {
    return /^wss?:\/\/[^?#]+$/.test(text) && new URL(text).host !== "";
  } catch {
    return false;
  }
}

function repliesOn(socket: Socket): Queue<Uint8Array> {
  const replies = new Queue<Uint8Array>();
  const lose = (why: string) => replies.end(new CallFailed(StatusCode.UNAVAILABLE, why));
  socket.binaryType = "arraybuffer";
  socket.addEventListener("message", ({ data }) => {
    if (typeof data === "string") replies.end(failureIn(data));
    else replies.push(new Uint8Array(data as ArrayBuffer));
  });
  socket.addEventListener("error", (event) => {
    // A browser never says why.
    const guess = "the service is down, or does not allow this page's origin";
    lose("message" in event ? String(event.message) : `the socket failed: ${guess}`);
  });
  socket.addEventListener("close", ({ code }) => {
    if (code === NORMAL_CLOSURE) replies.end();
    else lose(`the socket closed with the code ${code}`);
  });
  return replies;
}

function failureIn(text: string): Error {
  try {
    const { code, message, refusal } = JSON.parse(text);
    return ofStatus(code, message, refusal);
  } catch {
    return new ProtocolError("the service sent text that is no status");
  }
}

async function sendRequests<I extends DescMessage>(
  socket: Socket,
  { method, requests }: Call<I, DescMessage>,
): Promise<void> {
  const input: I = method.input;
  for await (const request of requests) {
    // No event says that the buffer has drained.
    while (socket.readyState === OPEN && socket.bufferedAmount > MOST_BUFFERED_BYTES) {
      await sleep(DRAIN_PAUSE_MS);
    }
    if (socket.readyState !== OPEN) return;
    socket.send(toBinary(input, create(input, request)));
  }
  if (socket.readyState === OPEN) socket.send("end");
}
