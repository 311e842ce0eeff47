// Records the home page's sample report again, by a real walk of the broken demo store: npx tsx scripts/record-sample.ts
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startDemoStores } from "@/demo";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import { runWalk } from "@/lib/engine/walk";
import { formatRun, headline } from "@/lib/report";
import { blobNamesIn } from "@/lib/run/blobs";

const HOST = "demo-store.example";
const ROOT = join(import.meta.dirname, "..");
const PICTURES = join(ROOT, "public/sample");

const demo = await startDemoStores({ healthyPort: 0, brokenPort: 0 });
try {
  const blobs = memoryBlobs();
  const endpoint = { address: "127.0.0.1", port: Number(new URL(demo.brokenUrl).port) };
  const { run } = await runWalk(`http://${HOST}/`, {
    blobs,
    question: "How long does delivery take?",
    appUrl: "http://localhost:3000",
    consent: () => ({ ownStores: [{ hosts: [HOST] }] }),
    network: { resolve: async () => [endpoint.address], route: () => endpoint },
  });
  if (run.status !== "complete") throw new Error(`The walk did not finish: ${run.status_detail}`);
  await rm(PICTURES, { recursive: true, force: true });
  await mkdir(PICTURES, { recursive: true });
  for (const name of blobNamesIn(run)) {
    const bytes = await blobs.get(name);
    if (bytes) await writeFile(join(PICTURES, name), bytes);
  }
  await writeFile(join(ROOT, "app/report/sample/run.json"), formatRun(run, "json"));
  console.log(headline(run));
} finally {
  await demo.close();
}
