import { setTimeout as sleep } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";

/** S3 asks its clients to try again after a 5xx. */
const TRIES = 4;

export interface Bucket {
  put(key: string, bytes: Uint8Array, mediaType: string): Promise<void>;
  get(key: string): Promise<Uint8Array | null>;
  delete(key: string): Promise<void>;
}

/** The S3-compatible bucket at `S3_URL`; null when blobs are kept in the database. */
export function bucket(): Bucket | null {
  const {
    S3_URL,
    S3_REGION: region,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = settings();
  if (!S3_URL || !accessKeyId || !secretAccessKey) return null;
  const client = new AwsClient({ service: "s3", region, accessKeyId, secretAccessKey });
  const base = S3_URL.replace(/\/$/, "");

  /** Next.js's `fetch` sends the body of a `Request` in chunks, which S3 refuses, so only its signature is used. */
  async function signAndSend(url: string, init: RequestInit): Promise<Response> {
    const { headers } = await client.sign(url, init);
    for (let tries = 1; ; tries += 1) {
      const response = await fetch(url, { ...init, headers, signal: AbortSignal.timeout(30 * SECOND) });
      if (tries === TRIES || (response.status < 500 && response.status !== 429)) return response;
      await response.arrayBuffer();
      await sleep(Math.random() * 100 * 2 ** tries);
    }
  }

  /** Null for an object that is not there. A bucket that is not there is an error. */
  async function send(method: string, key: string, init: RequestInit = {}): Promise<Uint8Array | null> {
    const response = await signAndSend(`${base}/${key}`, { ...init, method });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    const code = /<Code>(\w+)<\/Code>/.exec(await response.text())?.[1];
    if (code === "NoSuchKey") return null;
    throw new Error(`S3 answered a ${method} with ${response.status} ${code ?? response.statusText}.`);
  }

  return {
    async put(key, bytes, mediaType) {
      await send("PUT", key, { body: Buffer.from(bytes), headers: { "content-type": mediaType } });
    },
    get: (key) => send("GET", key),
    async delete(key) {
      await send("DELETE", key);
    },
  };
}
