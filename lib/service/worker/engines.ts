import type { RunOptions, RunResult } from "@/lib/engine/options";
import type { Engine } from "@/lib/run/vocabulary";

type RunEngine = (url: string, options: RunOptions) => Promise<RunResult>;

const ENGINES: Partial<Record<Engine, () => Promise<RunEngine>>> = {
  scan: async () => (await import("@/lib/engine/scan")).runScan,
  walk: async () => (await import("@/lib/engine/walk")).runWalk,
};

/** On first use, so that a process that only scans never pays for the browser's code. */
export function loadEngine(engine: Engine): Promise<RunEngine> {
  const load = ENGINES[engine];
  if (!load) throw new Error(`This release has no ${engine} engine.`);
  return load();
}
