import type { WayIn } from "@/lib/consent/way-in";
import { type BlobName, type BlobStore, blobMediaType, blobNamesIn, type ReadBlob } from "@/lib/run/blobs";
import type { RunDocument } from "@/lib/run/document";
import type { Evidence } from "@/lib/run/evidence";
import { abortFor } from "./aborts";
import type { RunResult } from "./options";
import { read } from "./reading/read";
import { evidenceWithoutSecrets } from "./without-secrets";

/** Scores evidence whose bodies are in a blob store. It makes no request. */
export async function judgeSaved(evidence: Evidence, blobs: BlobStore): Promise<RunDocument> {
  const bodies = await loadAll(evidence, blobs);
  return read("judgeEvidence", { evidence, names: [...bodies.keys()], bodies: [...bodies.values()] });
}

/** The last step of a run. Should judging itself fail, the run still ends: ungraded, and as our fault. */
export async function concludeRun(gathered: Evidence, blobs: BlobStore, wayIn?: WayIn): Promise<RunResult> {
  const evidence = evidenceWithoutSecrets(gathered, wayIn);
  try {
    return { run: await judgeSaved(evidence, blobs), evidence };
  } catch (error) {
    const failed = { ...evidence, abort: evidence.abort ?? abortFor(error) };
    return { run: await read("judgeEvidence", { evidence: failed, names: [], bodies: [] }), evidence: failed };
  }
}

/** Loads every body that `evidence` names, pictures aside. */
export async function loadBodies(evidence: unknown, blobs: BlobStore): Promise<ReadBlob> {
  const bodies = await loadAll(evidence, blobs);
  return (name) => bodies.get(name) ?? null;
}

async function loadAll(evidence: unknown, blobs: BlobStore): Promise<Map<BlobName, Uint8Array>> {
  const names = [...blobNamesIn(evidence)].filter((name) => !blobMediaType(name).startsWith("image/"));
  const load = async (name: BlobName): Promise<[BlobName, Uint8Array]> => {
    const bytes = await blobs.get(name);
    // Judged as empty, a lost page would count against the store.
    if (!bytes) throw new Error(`The evidence is not whole: ${name} is missing.`);
    return [name, bytes];
  };
  return new Map(await Promise.all(names.map(load)));
}
