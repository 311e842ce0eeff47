import type { RunOptions, RunResult } from "@/lib/engine/options";
import type { Engine } from "@/lib/run/vocabulary";

type RunEngine = (url: string, options: RunOptions) => Promise<RunResult>;

const ENGINES: Record<Engine, () => Promise<RunEngine>> = {
  scan: async () => (await import("@/lib/engine/scan")).runScan,
  walk: async () => (await import("@/lib/engine/walk")).runWalk,
  deep: async () => (await import("@/lib/engine/deep")).runDeep,
};

/** On first use, so that a process that only scans never pays for the browser's code. */
export function loadEngine(engine: Engine): Promise<RunEngine> {
  return ENGINES[engine]();
}
