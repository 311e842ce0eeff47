import { createHash } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { errorCode } from "@/lib/net/failure";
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

/** Hashes are not checked on reading, so a saved file can be edited to see what the change would score. */
export function folderBlobs(folder: string): BlobStore {
  return {
    async put(bytes, extension) {
      const name = blobNameFor(bytes, extension);
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, name), bytes);
      return name;
    },
    async get(name) {
      try {
        return await readFile(join(folder, basename(name)));
      } catch (error) {
        if (errorCode(error) === "ENOENT") return null;
        throw error;
      }
    },
  };
}
