import { MEGABYTE } from "@/lib/net/limits";
import type { Fetched } from "@/lib/net/store-client";
import type * as jobs from "./jobs";

type Jobs = typeof jobs;

/** From here on, even one pass over a body would hold up the other runs in the process. */
export const LARGE_FROM_BYTES = 2 * MEGABYTE;

interface Threading {
  fromBytes: number;
  load(): Promise<typeof import("./threads")>;
}

// Next.js loads this module once for each kind of code, and only the copy that it starts with finds the threads' file.
const shared = globalThis as { storeShopperThreading?: Threading };

/** For a host that runs several tests at once: from this many bytes on, a job gets a thread with limits of its own. */
export function readInThreadsFrom(fromBytes: number): void {
  shared.storeShopperThreading = { load: () => import("./threads"), ...shared.storeShopperThreading, fromBytes };
}

/** Reads what a store sent. Rejects when a thread runs out of time or memory. */
export async function read<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const bytes = input.bodies.reduce((sum, body) => sum + body.length, 0);
  const threading = shared.storeShopperThreading;
  const result =
    threading && bytes >= threading.fromBytes
      ? (await threading.load()).runInThread(name, input, bytes >= LARGE_FROM_BYTES)
      : (await import("./jobs"))[name](input as never);
  return result as Promise<Awaited<ReturnType<Jobs[Name]>>>;
}

export function servedPage({ exchange, body }: Fetched): jobs.ServedPage {
  return { url: exchange.final_url, headers: exchange.response?.headers, bodies: [body ?? new Uint8Array()] };
}
