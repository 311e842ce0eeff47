import { classifyHost } from "@/lib/consent/hosts";
import { parseOwnStores } from "@/lib/consent/own-stores";
import { isRefusedTarget, RefusedTarget } from "@/lib/consent/refused-target";
import { parseStoreAddress } from "@/lib/consent/store-address";
import type { WayIn } from "@/lib/consent/way-in";
import { memoryBlobs } from "@/lib/engine/blob-stores";
import type { RunOptions, RunResult } from "@/lib/engine/options";
import { readInThreadsFrom } from "@/lib/engine/reading/read";
import { runScan } from "@/lib/engine/scan";
import { SIGNING_KEY_FORM, SIGNING_KEY_USAGE } from "@/lib/net/signing-key";
import type { BlobStore } from "@/lib/run/blobs";
import type { DeepOptions, WalkOptions } from "./options";

export type LocalRun = RunResult & { blobs: BlobStore };

const DEFAULT_APP_URL = "http://localhost:3000";
/** Less is read in about the time that a thread takes to start. */
const THREADS_FROM_BYTES = 512 * 1024;
export const LONGEST_QUESTION = 500;

/** All but the scan are loaded on first use, so that a scan never pays for browser code. */
const ENGINES = {
  scan: runScan,
  walk: async (url: string, options: RunOptions, given: WalkOptions): Promise<RunResult> =>
    (await import("@/lib/engine/walk")).runWalk(url, await forBrowser(options, given)),
  deep: async (url: string, options: RunOptions, given: DeepOptions): Promise<RunResult> => {
    const own = (await import("./deep-options")).checkedDeepOptions(given);
    return (await import("@/lib/engine/deep")).runDeep(url, { ...(await forBrowser(options, given)), ...own });
  },
};
export type LocalEngine = keyof typeof ENGINES;

/** A run with no database and no server: consent comes from `OWN_STORES`, and evidence is kept in memory. */
export async function runLocally(
  engine: LocalEngine,
  url: string,
  options: DeepOptions,
  { inThreads = true } = {},
): Promise<LocalRun> {
  if (typeof url !== "string") throw new RefusedTarget("not_a_url", "The store's address must be a string.");
  if (inThreads) readInThreadsFrom(THREADS_FROM_BYTES);
  const settings = await runOptions(options);
  try {
    return { ...(await ENGINES[engine](url, settings, options)), blobs: settings.blobs };
  } catch (error) {
    throw isRefusedTarget(error) ? withRemedy(error, url) : error;
  }
}

async function runOptions({
  ownStores: listed,
  wayIn,
  chromiumPath,
  question,
  signal,
  onProgress,
}: WalkOptions): Promise<RunOptions> {
  const ownStores = parseOwnStores(listed ?? process.env.OWN_STORES);
  return {
    question: checkedQuestion(question),
    signal,
    onProgress,
    consent: () => ({ ownStores, loopbackIsOwn: true }),
    blobs: memoryBlobs(),
    appUrl: appUrl(),
    signingKey: signingKey(),
    wayIn: wayIn && Object.keys(wayIn).length > 0 ? await checkedWayIn(wayIn) : {},
    chromiumPath: chromiumPath ?? (process.env.CHROMIUM_PATH || undefined),
  };
}

async function forBrowser(options: RunOptions, given: WalkOptions): Promise<RunOptions> {
  const { journeyChoiceOf, typedJourneySchema } = await import("@/lib/run/journey-choice");
  const journey = typedJourneySchema.safeParse(given);
  if (!journey.success) throw new Error(journey.error.issues[0]?.message);
  const { parseModelSettings } = await import("@/lib/agent/models/settings");
  const trial = (await import("./trial-options")).checkedTrialOptions(given);
  return { ...options, ...journeyChoiceOf(journey.data), ...trial, models: parseModelSettings(process.env) };
}

function checkedQuestion(question: unknown): string | undefined {
  if (question === undefined) return undefined;
  if (typeof question === "string" && question.length <= LONGEST_QUESTION) return question.trim() || undefined;
  throw new Error(`A question is text of at most ${LONGEST_QUESTION} characters.`);
}

async function checkedWayIn(wayIn: WayIn): Promise<WayIn> {
  const checked = (await import("@/lib/consent/way-in")).wayInSchema.safeParse(wayIn);
  if (checked.success) return checked.data;
  const [issue] = checked.error.issues;
  throw new Error(`The way in cannot be used (${issue?.path.join(".")}): ${issue?.message}`);
}

function appUrl(): string {
  const url = process.env.APP_URL || DEFAULT_APP_URL;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new Error(`APP_URL: "${url}" is not an http or https address.`);
  return url.replace(/\/+$/, "");
}

function signingKey(): string | undefined {
  const key = process.env.SIGNING_KEY?.trim() || undefined;
  if (key && !SIGNING_KEY_FORM.test(key)) throw new Error(`SIGNING_KEY ${SIGNING_KEY_USAGE}.`);
  return key;
}

function withRemedy(refusal: RefusedTarget, url: string): RefusedTarget {
  if (refusal.code !== "consent_required" && refusal.code !== "private_address") return refusal;
  const { host, hostname } = parseStoreAddress(url);
  if (classifyHost(hostname) === "never") return refusal;
  return new RefusedTarget(
    refusal.code,
    `${refusal.message} If the store is yours, set OWN_STORES=${host} and run this again.`,
  );
}
