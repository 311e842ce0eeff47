import { execFile } from "node:child_process";
import { promisify } from "node:util";

const exec = promisify(execFile);
const PRINT_PEAK = "process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

interface Cost {
  ms: number;
  megabytes: number;
}

async function cost(args: string[]): Promise<Cost> {
  const start = performance.now();
  const { stderr } = await exec(process.execPath, ["--import", `data:text/javascript,${PRINT_PEAK}`, ...args]);
  return { ms: performance.now() - start, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

/** Takes turns between the commands, so that a busy moment slows them alike. */
export async function medianCosts(rounds: number, commands: string[][]): Promise<Cost[]> {
  const costs = commands.map((): Cost[] => []);
  for (let round = 0; round < rounds; round += 1) {
    for (const [index, args] of commands.entries()) costs[index]?.push(await cost(args));
  }
  const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
  return costs.map((each) => ({
    ms: median(each.map(({ ms }) => ms)),
    megabytes: median(each.map(({ megabytes }) => megabytes)),
  }));
}
