import type { WayIn } from "@/lib/consent/way-in";
import { type BlobName, type BlobStore, blobMediaType, blobNamesIn, type ReadBlob } from "@/lib/run/blobs";
import type { RunDocument } from "@/lib/run/document";
import type { Evidence } from "@/lib/run/evidence";
import { judge } from "@/lib/scoring/judge";
import { abortFor } from "./aborts";
import type { RunResult } from "./options";
import { evidenceWithoutSecrets } from "./without-secrets";

/** Scores evidence whose bodies are in a blob store. It makes no request. */
export async function judgeSaved(evidence: Evidence, blobs: BlobStore): Promise<RunDocument> {
  return judgeAny(evidence, await loadBodies(evidence, blobs));
}

async function judgeAny(evidence: Evidence, readBlob: ReadBlob): Promise<RunDocument> {
  if (evidence.engine !== "deep") return judge(evidence, readBlob);
  return (await import("@/lib/scoring/judge-deep")).judgeDeep(evidence, readBlob);
}

/** The last step of a run. Should judging itself fail, the run still ends: ungraded, and as our fault. */
export async function concludeRun(gathered: Evidence, blobs: BlobStore, wayIn?: WayIn): Promise<RunResult> {
  const evidence = evidenceWithoutSecrets(gathered, wayIn);
  try {
    return { run: await judgeSaved(evidence, blobs), evidence };
  } catch (error) {
    const failed = { ...evidence, abort: abortFor(error) };
    return { run: await judgeAny(failed, () => null), evidence: failed };
  }
}

/** Loads every body that `evidence` names, pictures aside. */
export async function loadBodies(evidence: unknown, blobs: BlobStore): Promise<ReadBlob> {
  const names = [...blobNamesIn(evidence)].filter((name) => !blobMediaType(name).startsWith("image/"));
  const load = async (name: BlobName): Promise<[BlobName, Uint8Array]> => {
    const bytes = await blobs.get(name);
    // Judged as empty, a lost page would count against the store.
    if (!bytes) throw new Error(`The evidence is not whole: ${name} is missing.`);
    return [name, bytes];
  };
  const bodies = new Map(await Promise.all(names.map(load)));
  return (name) => bodies.get(name) ?? null;
}
