import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AwsClient } from "aws4fetch";
import { startServer } from "./loopback-server";
import { eventually, findProgram, freePort, skipsWithout } from "./programs";

const PARTS = ["master", "volume", "filer", "s3"];
const KEYS = { accessKeyId: "test-access-key", secretAccessKey: "test-secret-key" };

export function lacksS3() {
  return skipsWithout("SeaweedFS (weed)", findProgram("weed"));
}

/** Amazon refuses an upload of unknown length, which SeaweedFS would take. The signed Host header passes unchanged. */
function startStrictFront(port) {
  return startServer((incoming, response) => {
    const { method, url: path, headers } = incoming;
    if (method === "PUT" && headers["transfer-encoding"]) {
      return response
        .writeHead(501)
        .end("<Error><Code>NotImplemented</Code><Header>Transfer-Encoding</Header></Error>");
    }
    const onward = request({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
}

/** A real S3 server on loopback, which checks signatures, with one empty bucket. */
export async function startS3() {
  const folder = mkdtempSync(join(tmpdir(), "s3-"));
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  const identities = [{ name: "tests", credentials, actions: ["Admin", "Read", "Write", "List"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  const options = { dir: folder, ip: "127.0.0.1", "ip.bind": "127.0.0.1", s3: true, "s3.config": "s3.json" };
  for (const part of PARTS) {
    Object.assign(options, { [`${part}.port`]: await freePort(), [`${part}.port.grpc`]: await freePort() });
  }
  Object.assign(options, {
    "s3.port.iceberg": 0,
    "s3.localSocket": "s3.sock",
    "filer.localSocket": "filer.sock",
    "master.peers": "none",
    "master.telemetry": false,
    "master.volumeSizeLimitMB": 8,
    "volume.max": 20,
  });
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const server = spawn(findProgram("weed"), ["server", ...flags], { cwd: folder, stdio: "ignore" });
  const front = await startStrictFront(options["s3.port"]);
  async function close() {
    await front.close();
    if (server.kill("SIGKILL")) await once(server, "exit");
    const sockets = PARTS.map((part) => `/tmp/seaweedfs-${part}-grpc-${options[`${part}.port.grpc`]}.sock`);
    for (const path of [folder, ...sockets]) rmSync(path, { recursive: true, force: true });
  }

  const url = `${front.origin}/evidence`;
  const client = new AwsClient({ ...KEYS, service: "s3", region: "us-east-1", retries: 0 });
  await eventually(async () => (await client.fetch(url, { method: "PUT" })).ok).catch((error) =>
    close().then(() => Promise.reject(error)),
  );
  return {
    env: { S3_URL: url, S3_ACCESS_KEY_ID: KEYS.accessKeyId, S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey },
    holds: async (key) => (await client.fetch(`${url}/${key}`, { method: "HEAD" })).ok,
    close,
  };
}
