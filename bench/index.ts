import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import type { Figure } from "./figure";

const NOT_BENCHMARKS = ["index", "figure"];
const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length))
  .filter((name) => !NOT_BENCHMARKS.includes(name));

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !available.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(", ")}. Choose from: ${available.join(", ")}.`);
  process.exit(2);
}

function describe({ measure, value, target, met }: Figure): string {
  const verdict = met === undefined ? "" : met ? "met" : "MISSED";
  return `${verdict.padEnd(7)}${measure}: ${value}${target ? ` (target: ${target})` : ""}`;
}

console.log(`Node.js ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : available) {
  console.log(`\n${name}`);
  try {
    const figures: Figure[] = await (await import(`./${name}.ts`)).run();
    for (const figure of figures) console.log(describe(figure));
    if (figures.some((figure) => figure.met === false)) process.exitCode = 1;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
