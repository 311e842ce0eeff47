import type { BlobName } from "@/lib/run/blobs";

/** Where a picture can be had; null when it is no longer kept. */
export type ImageUrl = (name: BlobName) => string | null;

/** Where the service's own pages are: "" on the site, its address in a file, null where there is no service. */
export type SiteUrl = string | null;
