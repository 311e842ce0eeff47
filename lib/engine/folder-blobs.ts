import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { errorCode } from "@/lib/net/failure";
import type { BlobStore } from "@/lib/run/blobs";
import { blobNameFor } from "./blob-stores";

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
