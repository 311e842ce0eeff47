import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";
import { settings } from "@/lib/service/settings";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const FORMAT = "v1.";

/** For random tokens only: they cannot be guessed, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Compares in a time that says nothing about either value. */
export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(given)), Buffer.from(hashToken(expected)));
}

export function keyedHash(text: string, purpose: string): string {
  return createHmac("sha256", keyFor(purpose)).update(text).digest("hex");
}

/** Encrypts `text` so that it opens only for the same `purpose`. */
export function seal(text: string, purpose: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, keyFor(purpose), nonce);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return FORMAT + Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64url");
}

/** Null when it was altered, or sealed for another purpose or with another `AUTH_SECRET`. */
export function unseal(sealed: string, purpose: string): string | null {
  if (!sealed.startsWith(FORMAT)) return null;
  const bytes = Buffer.from(sealed.slice(FORMAT.length), "base64url");
  const key = keyFor(purpose);
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return null;
  }
}

function keyFor(purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", settings().AUTH_SECRET, "", purpose, 32));
}
