import { createECDH, createHash, createPrivateKey, randomBytes, sign } from "node:crypto";

export interface UcpSigner {
  /** For the `signing_keys` of our agent profile. */
  publicKey: Record<string, string>;
  /** January's `Request-Signature`: a detached JWS (RFC 7797) over the body. */
  signatureOf(body: string): string;
}

const base64url = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString("base64url");
const KEY_OF_THIS_PROCESS = randomBytes(32).toString("hex");

/** UCP's baseline is ES256, so a P-256 key is derived from the signing key. With none, it lasts as long as the process. */
export function ucpSigner(signingKey = KEY_OF_THIS_PROCESS): UcpSigner {
  const secret = createHash("sha256").update(`ucp ${signingKey}`).digest();
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(secret);
  const point = curve.getPublicKey();
  const jwk = { crv: "P-256", kty: "EC", x: base64url(point.subarray(1, 33)), y: base64url(point.subarray(33)) };
  const kid = createHash("sha256").update(JSON.stringify(jwk)).digest("base64url");
  const key = createPrivateKey({ key: { ...jwk, d: base64url(secret) }, format: "jwk" });
  const header = base64url(JSON.stringify({ alg: "ES256", kid, b64: false, crit: ["b64"] }));
  return {
    publicKey: { ...jwk, kid, use: "sig", alg: "ES256" },
    signatureOf: (body) =>
      `${header}..${base64url(sign("sha256", Buffer.from(`${header}.${body}`), { key, dsaEncoding: "ieee-p1363" }))}`,
  };
}
