import { readdirSync, readFileSync } from "node:fs";

const TICK_MS = 10;

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The fields of a process's `stat` that follow its name. */
function statOf(pid: number): number[] {
  return readProc(`${pid}/stat`)
    .replace(/^.*\) /s, "")
    .split(" ")
    .map(Number);
}

export function parentOf(pid: number): number | undefined {
  return statOf(pid)[1];
}

export function cpuMsOf(pid: number): number {
  const [user = 0, system = 0] = statOf(pid).slice(11, 13);
  return (user + system) * TICK_MS;
}

/** Time that all cores together have spent, and how much of it was idle. */
export function machineTicks(): { total: number; idle: number } {
  const ticks = (readProc("stat").split("\n")[0] ?? "").split(/\s+/).slice(1, 9).map(Number);
  return { total: ticks.reduce((sum, each) => sum + each, 0), idle: (ticks[3] ?? 0) + (ticks[4] ?? 0) };
}

/** The live browser processes whose program or profile lies in a folder that a benchmark made. */
export function browsersUnder(folder: string): number[] {
  const pids = readdirSync("/proc").map(Number).filter(Number.isInteger);
  return pids.filter((pid) => /chrom/i.test(readProc(`${pid}/comm`)) && readProc(`${pid}/cmdline`).includes(folder));
}
