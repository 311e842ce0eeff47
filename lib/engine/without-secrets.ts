import { wayInSecrets } from "@/lib/consent/credentials";
import type { WayIn } from "@/lib/consent/way-in";
import type { BlobStore } from "@/lib/run/blobs";
import { LARGE_FROM_BYTES, read } from "./reading/read";
import { redactBody, redactText } from "./reading/redact";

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

/** Keeps a way in, and the store's session ids, out of saved bodies. Debugging pages repeat what they were sent. */
export function withoutSecrets(blobs: BlobStore, wayIn: WayIn, storeUrl: string): BlobStore {
  const secrets = removableSecrets(wayIn, storeUrl);
  async function clean(bytes: Uint8Array): Promise<Uint8Array> {
    const job = { bodies: [bytes] as [Uint8Array], secrets };
    return (bytes.length < LARGE_FROM_BYTES ? redactBody(job) : await read("redactBody", job)) ?? bytes;
  }
  return {
    put: async (bytes, extension) => blobs.put(extension === "txt" ? await clean(bytes) : bytes, extension),
    get: (name) => blobs.get(name),
  };
}

/** Keeps them out of the rest of the evidence too: headers, addresses and quoted text. */
export function evidenceWithoutSecrets<Saved extends { url: string }>(evidence: Saved, wayIn: WayIn = {}): Saved {
  const secrets = removableSecrets(wayIn, evidence.url);
  return JSON.parse(JSON.stringify(evidence), (_key, value) =>
    typeof value === "string" ? redactText(secrets, value) : value,
  );
}
