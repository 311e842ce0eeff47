import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { z } from "zod";
import { decodeBody } from "@/lib/extract/decode";
import { errorCode } from "@/lib/net/failure";
import { type BlobStore, blobNamesIn } from "@/lib/run/blobs";
import { type RunDocument, runDocumentSchema } from "@/lib/run/document";
import { type Evidence, evidenceSchema } from "@/lib/run/evidence";
import { folderBlobs } from "./folder-blobs";
import { judgeSaved } from "./judge-saved";
import type { RunResult } from "./options";

const RUN_FILE = "run.json";
const EVIDENCE_FILE = "evidence.json";
const BLOB_FOLDER = "blobs";

/** Writes a run's document, its evidence, and every body and picture that they name. */
export async function saveRun(folder: string, { run, evidence }: RunResult, blobs: BlobStore): Promise<void> {
  await mkdir(join(folder, BLOB_FOLDER), { recursive: true });
  for (const name of blobNamesIn([run, evidence])) {
    const bytes = await blobs.get(name);
    // By name and not by hash: a file that was edited must stay the one that the evidence points to.
    if (bytes) await writeFile(join(folder, BLOB_FOLDER, name), bytes);
  }
  await writeFile(join(folder, EVIDENCE_FILE), `${JSON.stringify(evidence, null, 2)}\n`);
  await writeFile(join(folder, RUN_FILE), `${JSON.stringify(run, null, 2)}\n`);
}

/** Scores a saved run's evidence again. It needs no network and no `run.json`, and changes no file. */
export async function regrade(folder: string): Promise<RunResult & { blobs: BlobStore }> {
  const evidence: Evidence = await readJson(join(folder, EVIDENCE_FILE), evidenceSchema, "a run's evidence");
  const blobs = folderBlobs(join(folder, BLOB_FOLDER));
  return { run: await judgeSaved(evidence, blobs), evidence, blobs };
}

/** `path` is a run document, or the folder that holds one. */
export async function readRunDocument(path: string): Promise<RunDocument> {
  const isFolder = (await stat(path).catch(() => null))?.isDirectory();
  return readJson(isFolder ? join(path, RUN_FILE) : path, runDocumentSchema, "a run document");
}

async function readJson<T>(file: string, schema: z.ZodType<T>, what: string): Promise<T> {
  let value: unknown;
  try {
    // A shell's redirection may have added a byte-order mark, or written UTF-16.
    value = JSON.parse(decodeBody(await readFile(file), "application/json; charset=utf-8"));
  } catch (error) {
    if (error instanceof SyntaxError) throw new Error(`${file} is not valid JSON.`);
    const code = errorCode(error);
    throw new Error(
      code === "ENOENT" ? `${file} does not exist. --out saves ${what}.` : `${file} cannot be read (${code}).`,
    );
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${file} is not ${what} that this version can read (${issue?.path.join(".")}: ${issue?.message}).`);
}
