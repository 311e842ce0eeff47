import { createPrivateKey, createPublicKey, type JsonWebKey, sign } from "node:crypto";
import { directoryResponseHeaders, helpers, jwkToKeyID, MediaType, signatureHeadersSync } from "web-bot-auth";

/** What stands before the 32 bytes of an Ed25519 key in PKCS #8 (RFC 8410). */
const PKCS8_PREFIX = "302e020100300506032b657004220420";
/** A verifier refuses a signature from its own future, and its clock may be behind ours. */
const BACKDATED_MS = 30_000;
const REQUEST_LIFE_MS = 5 * 60_000;
const DIRECTORY_LIFE_S = 24 * 3600;

export interface BotIdentity {
  /** The three headers that prove a request to this address to be ours. */
  headersFor(url: string): Record<string, string>;
  /** The answer at `/.well-known/http-message-signatures-directory`. */
  directory(): Promise<Response>;
}

function lifetime(ms: number): { created: Date; expires: Date } {
  return { created: new Date(Date.now() - BACKDATED_MS), expires: new Date(Date.now() + ms) };
}

/** Web Bot Auth (RFC 9421) for the service at `appUrl`, whose key is 32 bytes in hexadecimal. */
export async function botIdentity(signingKey: string, appUrl: string): Promise<BotIdentity> {
  const key = createPrivateKey({ key: Buffer.from(PKCS8_PREFIX + signingKey, "hex"), format: "der", type: "pkcs8" });
  const publicKey: JsonWebKey = createPublicKey(key).export({ format: "jwk" });
  const keyid = await jwkToKeyID(publicKey, helpers.WEBCRYPTO_SHA256, helpers.BASE64URL_DECODE);
  const signSync = (data: string): Uint8Array => sign(null, Buffer.from(data), key);
  const signer = { keyid, alg: "ed25519", signSync, sign: signSync } as const;
  const { origin } = new URL(appUrl);
  return {
    headersFor(url) {
      const agent = { "signature-agent": `"${origin}"` };
      const signed = signatureHeadersSync({ method: "GET", url, headers: agent }, signer, lifetime(REQUEST_LIFE_MS));
      return { ...agent, signature: signed.Signature, "signature-input": signed["Signature-Input"] };
    },
    async directory() {
      const headers = {
        "content-type": MediaType.HTTP_MESSAGE_SIGNATURES_DIRECTORY,
        "cache-control": `public, max-age=${DIRECTORY_LIFE_S / 2}`,
      };
      const exchange = { request: { method: "GET", url: origin, headers: {} }, response: { status: 200, headers } };
      const proof = await directoryResponseHeaders(exchange, [signer], lifetime(DIRECTORY_LIFE_S * 1000));
      const body = JSON.stringify({ keys: [{ ...publicKey, kid: keyid }] });
      return new Response(body, { headers: { ...headers, ...proof } });
    },
  };
}
