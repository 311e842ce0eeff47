import { blobNameFor } from "@/lib/engine/blob-stores";
import { type BlobName, type BlobStore, blobMediaType, blobNameSchema, blobNamesIn } from "@/lib/run/blobs";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { pool } from "@/lib/service/database/pool";
import { ServiceError } from "@/lib/service/errors";
import { bucket } from "./bucket";

export interface PendingBlobs extends BlobStore {
  /** Stores all that was put since the last call. */
  flush(): Promise<void>;
}

/** What one run stored. Blobs are not shared between runs, so deleting a run can never take another's. */
export function storedBlobs(runId: string): Pick<BlobStore, "get"> {
  return {
    async get(name) {
      const blob = await db().blob.findUnique({ where: { key: `${runId}/${name}`, runId } });
      if (!blob || blob.bytes) return blob?.bytes ?? null;
      const s3 = bucket();
      if (!s3) throw new Error(`${blob.key} is kept in S3, and S3_URL is no longer set.`);
      return s3.get(blob.key);
    },
  };
}

/** The row comes first, so that the sweep knows of every object there may be. */
async function storeBlob(runId: string, name: BlobName, bytes: Uint8Array): Promise<void> {
  const key = `${runId}/${name}`;
  const s3 = bucket();
  // Prisma would copy the bytes through base64 and JSON, which for a large page holds up every other run.
  await pool().query(
    `INSERT INTO "Blob" (key, "runId", bytes, "createdAt") VALUES ($1, $2, $3, now() AT TIME ZONE 'UTC')
     ON CONFLICT DO NOTHING`,
    [key, runId, s3 ? null : bytes],
  );
  await s3?.put(key, bytes, blobMediaType(name));
}

/** Holds an attempt's blobs in memory, so that slow storage is never counted in a store's timings. */
export function pendingBlobs(runId: string): PendingBlobs {
  const pending = new Map<BlobName, Uint8Array>();
  return {
    async put(bytes, extension) {
      const name = blobNameFor(bytes, extension);
      pending.set(name, bytes);
      return name;
    },
    get: async (name) => pending.get(name) ?? storedBlobs(runId).get(name),
    async flush() {
      for (const [name, bytes] of [...pending]) {
        await storeBlob(runId, name, bytes);
        pending.delete(name);
      }
    },
  };
}

/** A picture that the run's document shows. The store's own pages, kept beside them, are never served. */
export async function readScreenshot(run: Run, name: string): Promise<{ bytes: Uint8Array; mediaType: string }> {
  const shown = blobNameSchema.safeParse(name).success && blobNamesIn(run.document).has(name);
  if (!shown || !blobMediaType(name).startsWith("image/")) {
    throw new ServiceError(404, "not_found", "This run has no such picture.");
  }
  const bytes = await storedBlobs(run.id).get(name);
  if (!bytes) throw new ServiceError(410, "picture_deleted", "This picture is past its time and has been deleted.");
  return { bytes, mediaType: blobMediaType(name) };
}
