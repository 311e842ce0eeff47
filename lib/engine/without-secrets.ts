import { wayInSecrets } from "@/lib/consent/credentials";
import type { WayIn } from "@/lib/consent/way-in";
import { withoutSessionIds } from "@/lib/extract/session-ids";
import type { BlobStore } from "@/lib/run/blobs";

/** A shorter secret may well be an ordinary word of the page, and removing it would change what is judged. */
const SHORTEST_REMOVED = 12;

/** As written, and as an address spells them. One that is part of the store's own address cannot be taken out. */
function removableSecrets(wayIn: WayIn, storeUrl: string): string[] {
  const secrets = wayInSecrets(wayIn).filter(
    (secret) => secret.length >= SHORTEST_REMOVED && !storeUrl.includes(secret),
  );
  return secrets.flatMap((secret) => {
    const inForm = String(new URLSearchParams({ "": secret })).slice(1);
    return [...new Set([secret, inForm, inForm.replaceAll("+", "%20")])];
  });
}

function remove(secrets: string[], text: string): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, "[removed]"), withoutSessionIds(text));
}

/** Keeps a way in, and the store's session ids, out of saved bodies. Debugging pages repeat what they were sent. */
export function withoutSecrets(blobs: BlobStore, wayIn: WayIn, storeUrl: string): BlobStore {
  // Latin-1 keeps every other byte as it is, whatever the page's encoding.
  const latin1 = (source: Uint8Array | string): string => Buffer.from(source).toString("latin1");
  const secrets = removableSecrets(wayIn, storeUrl).map(latin1);
  const clean = (bytes: Uint8Array): Uint8Array => Buffer.from(remove(secrets, latin1(bytes)), "latin1");
  return {
    put: (bytes, extension) => blobs.put(extension === "txt" ? clean(bytes) : bytes, extension),
    get: (name) => blobs.get(name),
  };
}

/** Keeps them out of the rest of the evidence too: headers, addresses and quoted text. */
export function evidenceWithoutSecrets<Saved extends { url: string }>(evidence: Saved, wayIn: WayIn = {}): Saved {
  const secrets = removableSecrets(wayIn, evidence.url);
  return JSON.parse(JSON.stringify(evidence), (_key, value) =>
    typeof value === "string" ? remove(secrets, value) : value,
  );
}
