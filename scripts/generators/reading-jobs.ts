import { join } from "node:path";
import { build } from "esbuild";

const READING = join(import.meta.dirname, "../../lib/engine/reading");

/** A thread loads a file, and tsx, tsdown and Next.js would each need their own way to make one. This serves all. */
export default async function generateReadingJobs(): Promise<void> {
  await build({
    entryPoints: [join(READING, "jobs.ts")],
    outfile: join(READING, "jobs.generated.mjs"),
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    format: "esm",
    target: "node20.19",
    logLevel: "error",
  });
}
