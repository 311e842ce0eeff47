import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { type ListedStore, parseStoreList, type StoreListRow } from "@/lib/consent/store-list";
import { decodeBody } from "@/lib/extract/decode";
import type { DeepOptions } from "@/lib/local/options";
import { fillOutFolder, prepareOutFolder, writeIndexPage } from "@/lib/local/out-folder";
import { type LocalEngine, runLocally } from "@/lib/local/run-locally";
import { errorCode } from "@/lib/net/failure";
import { formatStores } from "@/lib/report/formats/stores";
import { type StoreResult, storeCells, worstFirst } from "@/lib/report/store-table";
import { journeyChoiceKey, journeyChoiceOf, typedJourneySchema } from "@/lib/run/journey-choice";
import { EXIT, exitFor, exitForAll } from "./exit-status";
import { messageOf, note, type OutputFlags } from "./output";
import { wayInForListed } from "./way-in-flags";

type Options = OutputFlags & DeepOptions & { jobs?: number };

const SCANS_AT_ONCE = 8;
/** A browser waits for its store about as long as it works, but on a crowded machine a store's timings suffer. */
const BROWSERS_AT_ONCE = Math.min(availableParallelism() + 1, 6);

async function readList(file: string): Promise<StoreListRow[]> {
  const bytes = await readFile(file).catch((error: unknown) => {
    const code = errorCode(error);
    throw new Error(code === "ENOENT" ? `${file} does not exist.` : `${file} cannot be read (${code}).`);
  });
  try {
    return parseStoreList(decodeBody(bytes));
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

/** Named by the journey and not by its row, so that two days' folders can be compared after the list has changed. */
function folderOf({ address, journey }: ListedStore): string {
  const { pathname, search, hash } = new URL(address.url);
  const words = [address.host, pathname, journey.device, ...Object.values(journey.variant ?? {})].join(" ");
  const name = words
    .toLowerCase()
    .replace(/[^a-z0-9.]+/g, "-")
    .slice(0, 80)
    .replace(/[-.]+$/, "");
  const isPlain = pathname + search + hash === "/" && !journey.variant;
  const identity = [address.host, pathname, search, hash, journeyChoiceKey(journey)].join(" ");
  return isPlain ? name : `${name}-${createHash("sha256").update(identity).digest("hex").slice(0, 6)}`;
}

/** The flags fill what a row leaves empty. A journey that is listed twice is run once. */
function withDefaults(rows: StoreListRow[], engine: LocalEngine, options: Options): StoreListRow[] {
  const defaults = typedJourneySchema.safeParse(options);
  if (!defaults.success) throw new Error(defaults.error.issues[0]?.message);
  const firstLines = new Map<string, number>();
  return rows.flatMap((row): StoreListRow[] => {
    if ("problem" in row) return [row];
    const store = { ...row, journey: engine === "scan" ? {} : journeyChoiceOf({ ...defaults.data, ...row.journey }) };
    const first = firstLines.get(folderOf(store));
    if (first === undefined) firstLines.set(folderOf(store), row.line);
    else note(`Line ${row.line} repeats line ${first}, so it is run once.`);
    return first === undefined ? [store] : [];
  });
}

function notRun({ line, typed }: StoreListRow, error: string): StoreResult {
  return { line, url: typed, exit_status: EXIT.badUsage, error, folder: null, run: null };
}

async function runStore(engine: LocalEngine, store: ListedStore, options: Options): Promise<StoreResult> {
  const { address, journey } = store;
  const result: StoreResult = { ...notRun(store, "It was interrupted before its turn."), url: address.url, ...journey };
  if (options.signal?.aborted) return result;
  try {
    const { device, variant } = journey;
    const wayIn = wayInForListed(address, options.wayIn);
    const local = await runLocally(engine, address.url, { ...options, device, variant, wayIn });
    result.run = local.run;
    if (options.out !== undefined) {
      await fillOutFolder(join(options.out, folderOf(store)), local, options);
      result.folder = folderOf(store);
    }
    return { ...result, error: null, exit_status: exitFor(local.run, options).status };
  } catch (error) {
    return { ...result, error: messageOf(error) };
  }
}

/** Runs every store in a list, several at once, and prints one table. One bad row or store stops no other. */
export async function deliverMany(engine: LocalEngine, file: string, options: Options): Promise<void> {
  const rows = withDefaults(await readList(file), engine, options);
  await prepareOutFolder(options);
  const slots = pLimit(options.jobs ?? (engine === "scan" ? SCANS_AT_ONCE : BROWSERS_AT_ONCE));
  // A store has one visit from us at a time, however many of its journeys are listed.
  const visits = new Map<string, Promise<unknown>>();
  let ended = 0;

  async function take(row: StoreListRow): Promise<StoreResult> {
    if ("problem" in row) return notRun(row, row.problem);
    const visit = Promise.resolve(visits.get(row.address.key)).then(() => slots(runStore, engine, row, options));
    visits.set(row.address.key, visit);
    return visit;
  }

  function tell(result: StoreResult): StoreResult {
    const [store, , verdict] = storeCells(result);
    note(`· ${++ended} of ${rows.length}: ${store}: ${engine === "scan" && result.run ? result.run.status : verdict}`);
    return result;
  }

  const results = worstFirst(await Promise.all(rows.map((row) => take(row).then(tell))));
  process.stdout.write(formatStores(results, options.format));
  if (options.out !== undefined) note(`Reports: ${await writeIndexPage(options.out, results)}`);
  process.exitCode ??= exitForAll(results.map(({ exit_status }) => exit_status));
}
