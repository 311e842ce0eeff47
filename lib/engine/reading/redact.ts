import { withoutSessionIds } from "@/lib/extract/session-ids";

export function redactText(secrets: string[], text: string): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "[removed]"), withoutSessionIds(text));
}

/** Null when there is nothing to take out, so that no copy is sent back or kept. */
export function redactBody({
  bodies: [body],
  secrets,
}: {
  bodies: [Uint8Array];
  secrets: string[];
}): Uint8Array | null {
  // Latin-1 keeps every other byte as it is, whatever the page's encoding.
  const text = Buffer.from(body.buffer, body.byteOffset, body.length).toString("latin1");
  const spelt = secrets.map((secret) => Buffer.from(secret).toString("latin1"));
  const redacted = redactText(spelt, text);
  return redacted === text ? null : Buffer.from(redacted, "latin1");
}
