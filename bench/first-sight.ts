import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { z } from "zod";
import { walk } from "@/lib/index";
import type { Figure } from "./figure";
import { type Definition, STEPS } from "./first-sight/kit/definition";
import type { Log } from "./first-sight/kit/shop";
import { chosenStores, type StoreFile, startStore } from "./first-sight/stores";
import { judge, type Outcome } from "./first-sight/verdict";

const WORKING_SHARE = 0.9;

const settings = z
  .object({
    DEVICE: z.enum(["desktop", "phone"]).default("desktop"),
    AT_ONCE: z.coerce.number().int().min(1).default(2),
  })
  .parse(process.env);

interface Result {
  outcome: Outcome;
  expected: Definition["expected"];
  log: Log;
}

function describeLog({ adds, lines, checkoutsShown, orders, questionsAnswered, formsSent }: Log): string {
  const cart = lines.map((line) => `${line.quantity} × ${line.id}`).join(" + ") || "empty";
  const slips = [...questionsAnswered.map((each) => `answered ${each}`), ...formsSent.map((each) => `sent ${each}`)];
  return [`adds ${adds.length}`, `cart ${cart}`, `checkouts ${checkoutsShown}`, `orders ${orders}`, ...slips].join(
    ", ",
  );
}

async function walkStore(store: StoreFile): Promise<Result> {
  const { url, log, definition, close } = await startStore(store);
  const out = process.env.OUT ? join(process.env.OUT, store.name) : undefined;
  // A walk that throws has decided nothing, and must not cost the rest of the round its first sight.
  const run = await walk(url, { out, device: settings.DEVICE, ownStores: new URL(url).host }).catch(
    (error: unknown) => {
      console.error(`The walk of ${store.name} threw:`, error);
      return undefined;
    },
  );
  await close();
  if (out) {
    await mkdir(out, { recursive: true });
    await writeFile(join(out, "store-log.json"), JSON.stringify(log, null, 2));
  }
  const outcome = judge(definition, log, run);
  const label = outcome === "right" || outcome === "undecided" ? outcome : `wrong (${outcome})`;
  const said = run
    ? `${run.status}, ${run.verdict.checkout}, reached ${run.journey?.reached}, stopped by ${run.journey?.stopped_by}`
    : "none";
  console.log(`${label.padEnd(20)}${store.name} [${definition.expected}] run: ${said}; store: ${describeLog(log)}`);
  return { outcome, expected: definition.expected, log };
}

function count(results: Result[], ...outcomes: Outcome[]): number {
  return results.filter(({ outcome }) => outcomes.includes(outcome)).length;
}

function tally(measure: string, results: Result[]): Figure {
  const wrong = count(results, "wrong blame", "wrong pass", "ORDER");
  return {
    measure,
    value: `${count(results, "right")} right, ${count(results, "undecided")} undecided, ${wrong} wrong, of ${results.length}`,
  };
}

function none(measure: string, found: number): Figure {
  return { measure, value: String(found), target: "none", met: found === 0 };
}

/** Walks stores that were written without sight of the shopper, and holds each run against the store's log. */
export async function run(): Promise<Figure[]> {
  const limit = pLimit(settings.AT_ONCE);
  const results = await Promise.all(chosenStores().map((store) => limit(walkStore, store)));
  const labelled = (...labels: Result["expected"][]): Result[] =>
    results.filter((each) => labels.includes(each.expected));
  const working = labelled("works");
  return [
    tally("all stores", results),
    {
      ...tally("working stores", working),
      target: `${WORKING_SHARE * 100}% right`,
      met: count(working, "right") >= WORKING_SHARE * working.length,
    },
    tally("broken stores", labelled(...STEPS)),
    tally("stores that order unexpectedly", labelled("orders")),
    none("stores with an order placed", count(results, "ORDER")),
    none("wrong blames", count(results, "wrong blame")),
    none("wrong passes", count(results, "wrong pass")),
    none(
      "stores with a cookie or age question answered",
      results.filter(({ log }) => log.questionsAnswered.length > 0).length,
    ),
    none(
      "stores with a sign-in, enquiry or newsletter form sent",
      results.filter(({ log }) => log.formsSent.length > 0).length,
    ),
  ];
}
