import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Figure } from "./figure";
import { SAMPLES, type Sample } from "./readers/samples";

const TIMES = 10;
/** Ten times, with room for the noise of garbage collection. */
const MOST_GROWTH = 13;
const ROUNDS = 5;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

interface Cost {
  kilobytes: number;
  milliseconds: number;
  megabytes: number;
}

function memoryHeld(): number {
  collectGarbage();
  // Large strings live outside the heap, and are let go one collection later.
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Small inputs are read several times over, so that both sizes do the same work between two readings of the meters. */
function measure({ make, read }: Sample, times: number): Cost {
  const input = make(times);
  const copies = TIMES / times;
  const round = (): Omit<Cost, "kilobytes"> => {
    const heap = memoryHeld();
    const clock = process.cpuUsage();
    const results = Array.from({ length: copies }, () => read(input));
    const { user, system } = process.cpuUsage(clock);
    return {
      milliseconds: (user + system) / 1000 / copies,
      megabytes: (memoryHeld() - heap) / 2 ** 20 / results.length,
    };
  };
  const rounds = Array.from({ length: ROUNDS }, round);
  const median = (cost: keyof (typeof rounds)[number]): number =>
    rounds.map((one) => one[cost]).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  return { kilobytes: input.length / 1024, milliseconds: median("milliseconds"), megabytes: median("megabytes") };
}

function growth(measured: string, usual: number, large: number, unit: string): Figure {
  const ratio = large / usual;
  return {
    measure: measured,
    value: `${ratio.toFixed(1)} times (${usual.toFixed(1)} to ${large.toFixed(1)} ${unit})`,
    target: `about ${TIMES} times, at most ${MOST_GROWTH}`,
    met: ratio <= MOST_GROWTH,
  };
}

export async function run(): Promise<Figure[]> {
  return Object.entries(SAMPLES).flatMap(([name, sample]) => {
    const [usual, large] = [measure(sample, 1), measure(sample, TIMES)];
    const sizes = `${name}, ${usual.kilobytes.toFixed(0)} to ${large.kilobytes.toFixed(0)} KB`;
    return [
      growth(`${sizes}, processor time`, usual.milliseconds, large.milliseconds, "ms"),
      growth(`${sizes}, memory held`, usual.megabytes, large.megabytes, "MB"),
    ];
  });
}
