import { wayInSecrets } from "@/lib/consent/credentials";
import type { WayIn } from "@/lib/consent/way-in";
import type { BlobStore } from "@/lib/run/blobs";

/** A shorter secret may well be an ordinary word of the page, and removing it would change what is judged. */
const SHORTEST_REMOVED = 12;

/** Keeps a way in out of the evidence when a store's page repeats it, as debugging pages do. */
export function withoutSecrets(blobs: BlobStore, wayIn: WayIn): BlobStore {
  const secrets = wayInSecrets(wayIn).filter((secret) => secret.length >= SHORTEST_REMOVED);
  if (secrets.length === 0) return blobs;
  const clean = (bytes: Uint8Array): Uint8Array => {
    // Latin-1 keeps every other byte as it is, whatever the page's encoding.
    const latin1 = (source: Uint8Array | string): string => Buffer.from(source).toString("latin1");
    const text = secrets.reduce((page, secret) => page.replaceAll(latin1(secret), "[removed]"), latin1(bytes));
    return Buffer.from(text, "latin1");
  };
  return {
    put: (bytes, extension) => blobs.put(extension === "txt" ? clean(bytes) : bytes, extension),
    get: (name) => blobs.get(name),
  };
}
