import { z } from "zod";

const BLOB_MEDIA_TYPES = {
  txt: "text/plain",
  bin: "application/octet-stream",
  json: "application/json",
  jpg: "image/jpeg",
  png: "image/png",
} as const;
export type BlobExtension = keyof typeof BLOB_MEDIA_TYPES;

/** `<sha256>.<extension>`. A store's pages are kept as `txt`, so that opening one runs none of its scripts. */
export const blobNameSchema = z.string().regex(/^[0-9a-f]{64}\.(txt|bin|json|jpg|png)$/);
export type BlobName = z.infer<typeof blobNameSchema>;

/** Where bodies and pictures are kept: memory, a folder, the database or S3. */
export interface BlobStore {
  put(bytes: Uint8Array, extension: BlobExtension): Promise<BlobName>;
  get(name: BlobName): Promise<Uint8Array | null>;
}

/** How pure code reads bodies that were loaded beforehand. */
export type ReadBlob = (name: BlobName) => Uint8Array | null;

export function blobMediaType(name: BlobName): string {
  return BLOB_MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1) as BlobExtension];
}

/** Every blob that a run document or its evidence refers to. */
export function blobNamesIn(value: unknown, found: Set<BlobName> = new Set()): Set<BlobName> {
  if (typeof value === "string" && blobNameSchema.safeParse(value).success) found.add(value);
  else if (typeof value === "object" && value !== null) {
    for (const member of Object.values(value)) blobNamesIn(member, found);
  }
  return found;
}
