import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import type { TestContext } from "vitest";
import { temporaryFolder } from "./open-store";
import { findProgram, skipsWithout } from "./programs";

const openssl = findProgram("openssl");
export const lacksOpenssl = skipsWithout("openssl", openssl);

/** Serves a loopback port as https://localhost, with a certificate made for this test, and says how to trust it. */
export async function serveOverHttps(test: TestContext, port: number) {
  const folder = await temporaryFolder(test);
  const [keyFile, certificate] = [join(folder, "key.pem"), join(folder, "certificate.pem")];
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  execFileSync(
    openssl,
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", keyFile, "-out", certificate, ...subject],
    { stdio: "ignore" },
  );
  const [key, cert] = [readFileSync(keyFile), readFileSync(certificate)];
  const front = createServer({ key, cert }, (socket) => pipeline(socket, connect(port, "127.0.0.1"), socket, () => {}));
  await once(front.listen(0, "127.0.0.1"), "listening");
  test.onTestFinished(() => void front.close());
  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return {
    url: `https://localhost:${(front.address() as AddressInfo).port}/`,
    certificate,
    chromiumFlag: `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
  };
}
