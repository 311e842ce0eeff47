import { afterEach, expect, test, vi } from "vitest";
import { READING_LIMIT } from "@/lib/engine/aborts";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import { LARGE_FROM_BYTES, readInThreadsFrom } from "@/lib/engine/reading/read";
import { openLane } from "@/lib/engine/reading/threads";
import { runScan } from "@/lib/engine/scan";
import { withoutSecrets } from "@/lib/engine/without-secrets";
import { html } from "@/tests/stores/kit";
import { openStore } from "../support/open-store";
import { localRunOptions, resultsOf } from "../support/run-options";

const ROOMY = { threads: 1, heapMegabytes: 512, seconds: 120, keptMs: 100 };
const HEAVY = "<p><a href='/note'>Care note</a></p>".repeat(300_000);
const served = (markup) => ({ url: "https://shop.example/", bodies: [Buffer.from(markup)] });
const scan = async (url) => (await runScan(url, localRunOptions())).run;

afterEach(() => {
  readInThreadsFrom(Number.POSITIVE_INFINITY);
  vi.restoreAllMocks();
});

test("a scan that is read in threads finds what one without them finds", async (context) => {
  const store = await openStore(context);
  const inPlace = await scan(store.url);
  readInThreadsFrom(1);
  const inThreads = await scan(store.url);
  expect(inThreads).toMatchObject({ overall_score: 100, product: inPlace.product });
  expect(resultsOf(inThreads)).toEqual(resultsOf(inPlace));
});

test("a large page is saved without its secrets, and a thread takes them out", async () => {
  const runInThread = vi.spyOn(await import("@/lib/engine/reading/threads"), "runInThread");
  readInThreadsFrom(1);
  const blobs = withoutSecrets(memoryBlobs(), { storefrontPassword: "öffne-dich-sesam" }, "https://shop.example/");
  const saved = async (page) => Buffer.from(await blobs.get(await blobs.put(Buffer.from(page), "txt"))).toString();
  const filler = "é".repeat(LARGE_FROM_BYTES / 2);
  expect((await saved(`${filler} öffne-dich-sesam /?sid=0123456789abcdef`)).slice(filler.length)).toBe(" [removed] /");
  expect((await saved(filler)) === filler).toBe(true);
  expect(runInThread.mock.calls.map(([job]) => job)).toEqual(["redactBody", "redactBody"]);
});

test("a job that outgrows its thread's memory fails alone", async () => {
  const lane = openLane({ ...ROOMY, heapMegabytes: 48 });
  const [heavy, light] = [lane("readListing", served(HEAVY)), lane("readListing", served("<a href='/kettle'>K</a>"))];
  await expect(heavy).rejects.toThrow(`${READING_LIMIT} 48 MB.`);
  expect((await light).links).toMatchObject([{ url: "https://shop.example/kettle" }]);
});

test("a job that outlasts its time is stopped", async () => {
  await expect(openLane({ ...ROOMY, seconds: 0.05 })("readListing", served(HEAVY))).rejects.toThrow(
    `${READING_LIMIT} 0.05 seconds.`,
  );
});

test("a store that is too heavy to read gets no grade and no blame, and its neighbour is scanned", async (context) => {
  const threads = await import("@/lib/engine/reading/threads");
  vi.spyOn(threads, "runInThread").mockImplementation(openLane({ ...ROOMY, heapMegabytes: 48 }));
  readInThreadsFrom(1);
  const heavy = await openStore(context, { routes: { "GET /": () => html(HEAVY) } });
  const [stopped, neighbour] = await Promise.all([scan(heavy.url), scan((await openStore(context)).url)]);
  expect(stopped).toMatchObject({
    incomplete_reason: "runtime_error",
    grade: null,
    status_detail: expect.stringContaining(READING_LIMIT),
  });
  expect(Object.values(resultsOf(stopped))).not.toContain("fail");
  expect(neighbour.overall_score).toBe(100);
});
