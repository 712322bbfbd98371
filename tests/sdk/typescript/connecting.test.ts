import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { BadConfiguration, ConnectFailed, connect, Denied, Unauthenticated } from "@defilade/sdk";
import { WebSocket } from "ws";
import { check } from "./fixtures.js";
import { READ_TOKEN, Server, scratch, TOKENS } from "./server.js";

async function mustPlay(...options: Parameters<typeof connect>): Promise<void> {
  using client = await connect(...options);
  assert.ok(await (await client.open({})).close());
}

test("a bad endpoint is explained", async () => {
  for (const endpoint of ["unix:", "http://", "ws://", "ftp://a:1", "/a.sock", "a b", "a:70000"]) {
    const explained = { name: "BadConfiguration", message: /is not an endpoint/ };
    await assert.rejects(connect({ endpoint, WebSocket }), explained);
  }
});

check("the retry ends, if the service is frozen or gone", async ({ server, connect }) => {
  await server.freeze();
  await assert.rejects(connect({ retryForMs: 0 }), /does not answer/);
  await server.kill();
  await assert.rejects(connect({ retryForMs: 100 }), ConnectFailed);
});

check(
  "tokens have their own errors",
  async ({ client, connect }) => {
    await assert.rejects(client.open({}), Unauthenticated);
    await assert.rejects((await connect({ token: READ_TOKEN })).open({}), Denied);
    await assert.rejects(connect({ token: "tōkēn" }), BadConfiguration);
  },
  { variables: TOKENS },
);

test("a Unix socket and a bare address work", async (context) => {
  const socket = `unix:${scratch(context)}/play.sock`;
  const server = await Server.start(context, [`--grpc=${socket}`]);
  await mustPlay({ endpoint: socket });
  await mustPlay({ endpoint: server.grpc.replace("http://", "") });
});

test("TLS trusts only the CA file", async (context) => {
  const folder = scratch(context);
  const [key, caFile] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", caFile];
  execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "pipe" });
  const server = await Server.start(context, [`--tls-cert=${caFile}`, `--tls-key=${key}`]);
  const endpoint = server.grpc;
  await mustPlay({ endpoint, caFile });
  await assert.rejects(connect({ endpoint, retryForMs: 0 }), /cannot connect.*certificate/);
  await assert.rejects(connect({ endpoint, caFile: `${caFile}.missing` }), /cannot read/);
  await assert.rejects(connect({ endpoint: server.websocket, caFile }), /takes no CA file/);
});
