import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";

export const BINARY = process.env.SERVER_BINARY ?? "target/debug/defilade";
export const TOKEN = "the-token-that-allows-everything?>>>";
export const READ_TOKEN = "the-token-that-only-reads";
export const TOKENS = { DEFILADE_TOKEN: TOKEN, DEFILADE_READ_TOKEN: READ_TOKEN };

// A developer's own settings must reach neither the server nor the SDK.
for (const name of Object.keys(process.env)) {
  if (name.startsWith("DEFILADE_")) delete process.env[name];
}

/** A folder that lasts as long as the test. */
export function scratch(test: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "defilade-"));
  test.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** A real server that keeps its addresses and its store for as long as the test lasts. */
export class Server {
  grpc = "http://127.0.0.1:0";
  websocket = "ws://127.0.0.1:0/";
  readonly store: string;
  #process: ChildProcess | undefined;

  private constructor(
    test: TestContext,
    readonly flags: string[],
    readonly variables: object,
  ) {
    test.after(() => this.kill());
    this.store = join(scratch(test), "store");
  }

  static async start(test: TestContext, flags: string[] = [], variables = {}): Promise<Server> {
    const server = new Server(test, flags, variables);
    await server.start();
    return server;
  }

  async start(): Promise<void> {
    const flags = [
      `--store=${this.store}`,
      `--grpc=${this.grpc.split("/")[2]}`,
      `--websocket=${this.websocket.split("/")[2]}`,
      "--admin=127.0.0.1:0",
      "--log-level=error",
    ];
    const child = spawn(BINARY, ["serve", ...flags, ...this.flags], {
      env: { ...process.env, ...this.variables },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = child;
    for await (const line of createInterface(child.stdout)) {
      this.grpc = /Connect to +(http\S+)/.exec(line)?.[1] ?? this.grpc;
      this.websocket = /WebSocket +(\S+)/.exec(line)?.[1] ?? this.websocket;
      if (/^ *Open/.test(line)) return;
    }
    throw new Error("the server ended");
  }

  async kill(how: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.#process?.kill(how)) await once(this.#process, "exit");
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Its threads stop a moment after the signal. */
  async freeze(): Promise<void> {
    this.#process?.kill("SIGSTOP");
    await new Promise((wake) => setTimeout(wake, 100));
  }

  thaw(): void {
    this.#process?.kill("SIGCONT");
  }
}
