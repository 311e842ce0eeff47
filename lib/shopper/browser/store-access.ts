import type { Grant } from "@/lib/consent/gate";
import type { WayIn } from "@/lib/consent/way-in";
import type { Guard } from "@/lib/net/guard";
import type { StoreClient } from "@/lib/net/store-client";
import type { BlobStore } from "@/lib/run/blobs";

/** What the browser needs of a run's session. It holds a grant, so only the consent gate can lead to one. */
export interface StoreAccess {
  grant: Grant;
  guard: Guard;
  client: StoreClient;
  blobs: BlobStore;
  userAgent: string;
  signal: AbortSignal;
  wayIn: WayIn;
  wayInHeaders(url: string): Record<string, string>;
  /** Empty with no signing key, and outside the scope. */
  signatureFor(url: string): Record<string, string>;
  progress(step: string, message: string): void;
}
