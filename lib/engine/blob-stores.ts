import { createHash } from "node:crypto";
import type { BlobExtension, BlobName, BlobStore } from "@/lib/run/blobs";

export function blobNameFor(bytes: Uint8Array, extension: BlobExtension): BlobName {
  return `${createHash("sha256").update(bytes).digest("hex")}.${extension}`;
}

export function memoryBlobs(): BlobStore {
  const kept = new Map<BlobName, Uint8Array>();
  return {
    async put(bytes, extension) {
      const name = blobNameFor(bytes, extension);
      kept.set(name, bytes);
      return name;
    },
    get: async (name) => kept.get(name) ?? null,
  };
}
