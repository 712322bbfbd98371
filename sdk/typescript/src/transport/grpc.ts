import { readFileSync } from "node:fs";
import * as net from "node:net";
import * as tls from "node:tls";
import type { DescMessage, DescMethodStreaming, MessageShape } from "@bufbuild/protobuf";
import { ConnectError, type Transport as ConnectTransport } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { BadConfiguration, CallFailed, ofStatus, StatusCode } from "../errors.js";
import { type Call, PATIENCE_MS, type Transport } from "./transport.js";

const TCP_ENDPOINT = /^(?:(https?):\/\/)?((?:[\w.-]+|\[[\da-fA-F:.]+\])(?::\d+)?)\/*$/;
const PING_INTERVAL_MS = 2_000;

/** gRPC on one HTTP/2 connection, which is made again when a call finds it broken. */
export class GrpcTransport implements Transport {
  readonly sendsPings = true;
  readonly hasFlowControl = true;
  readonly #sessions: Http2SessionManager;
  readonly #grpc: ConnectTransport;

  constructor(
    readonly endpoint: string,
    caFile: string | undefined,
  ) {
    const { baseUrl, dial } = routeTo(endpoint, caFile);
    this.#sessions = new Sessions(
      baseUrl,
      { pingIntervalMs: PING_INTERVAL_MS, pingTimeoutMs: PATIENCE_MS - PING_INTERVAL_MS },
      { createConnection: () => limitHandshake(dial()) },
    );
    this.#grpc = createGrpcTransport({ baseUrl, sessionManager: this.#sessions });
  }

  async *start<I extends DescMessage, O extends DescMessage>(
    call: Call<I, O>,
  ): AsyncGenerator<MessageShape<O>> {
    // On the wire, a unary call is a stream of one message each way.
    const method = call.method as DescMethodStreaming<I, O>;
    const headers = call.token ? { authorization: `Bearer ${call.token}` } : undefined;
    const requests = (async function* () {
      yield* call.requests;
    })();
    try {
      yield* (await this.#grpc.stream(method, call.signal, undefined, headers, requests)).message;
    } catch (reason) {
      const { code, rawMessage, metadata } = ConnectError.from(reason);
      throw metadata.has("grpc-status")
        ? ofStatus(code, rawMessage, metadata.get("defilade-refusal-bin"))
        : new CallFailed(StatusCode.UNAVAILABLE, rawMessage);
    }
  }

  close(): void {
    this.#sessions.abort();
  }
}

/**
 * The manager stops listening to a connection that it replaces. If that one's error comes later,
 * as after an unanswered ping, Node would end the process. Its calls have had the error already.
 */
class Sessions extends Http2SessionManager {
  override async request(...parts: Parameters<Http2SessionManager["request"]>) {
    const stream = await super.request(...parts);
    stream.session?.off("error", ignore).on("error", ignore);
    return stream;
  }
}

function ignore(): void {}

interface Route {
  baseUrl: string;
  dial(): net.Socket;
}

function routeTo(endpoint: string, caFile: string | undefined): Route {
  const path = /^unix:(.+)/.exec(endpoint)?.[1];
  if (path) return { baseUrl: "http://localhost", dial: () => net.connect({ path }) };
  const [, scheme = "http", authority = ""] = TCP_ENDPOINT.exec(endpoint) ?? [];
  const baseUrl = `${scheme}://${authority}`;
  if (!URL.canParse(baseUrl)) {
    throw new BadConfiguration(
      `\`${endpoint}\` is not an endpoint: write \`http://HOST:PORT\`, \`https://HOST:PORT\`, ` +
        "`HOST:PORT`, `unix:PATH` or `ws://HOST:PORT`",
    );
  }
  const url = new URL(baseUrl);
  const host = url.hostname.replace(/[[\]]/g, "");
  const port = Number(url.port || (scheme === "https" ? 443 : 80));
  if (scheme === "http") return { baseUrl, dial: () => net.connect({ host, port }) };
  const ca = caFile ? readCertificates(caFile) : undefined;
  const servername = net.isIP(host) ? undefined : host;
  const options = { host, port, ca, servername, ALPNProtocols: ["h2"] };
  return { baseUrl, dial: () => tls.connect(options) };
}

function readCertificates(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (cause) {
    const why = (cause as NodeJS.ErrnoException).code;
    throw new BadConfiguration(`cannot read ${file}: ${why}`, { cause });
  }
}

/** Pings begin only after the handshake, so they cannot end one that hangs. */
function limitHandshake(socket: net.Socket): net.Socket {
  const timer = setTimeout(() => socket.destroy(new Error("the handshake hangs")), PATIENCE_MS);
  const stop = () => clearTimeout(timer);
  const connected = socket instanceof tls.TLSSocket ? "secureConnect" : "connect";
  return socket.once(connected, stop).once("close", stop);
}
