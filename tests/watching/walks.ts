import { text } from "node:stream/consumers";
import { db } from "@/lib/service/database/client";
import { leaseNextRun } from "@/lib/service/queue/lease";
import { pendingBlobs } from "@/lib/service/storage/run-blobs";
import { DAY, fromNow } from "@/lib/service/time";
import { setWatch } from "@/lib/service/watches/manage";
import { startDueJourneys } from "@/lib/service/watches/schedule";
import { watchRequestSchema } from "@/lib/service/watches/schemas";
import { finishRun } from "@/lib/service/worker/end-attempt";
import { ADD_FAILED, move, runWith, stoppedAt } from "../report/runs";
import { giveClaim } from "../support/accounts";
import { startServer } from "../support/loopback-server";
import { skipDelays } from "../support/queue";

/** How a stubbed walk ends: the checks' results, and further fields of its document. */
export const reached = (results = {}) => [results, {}];
export const blocked = (detail = "The checkout answered 500.") => [
  { checkout_navigation_reached: "fail" },
  stoppedAt("checkout", "error_response", detail),
];
export const blockedAtAdd = () => [ADD_FAILED, stoppedAt("add", "no_effect")];
export const untested = () => [
  { checkout_navigation_reached: "environment" },
  stoppedAt("checkout", "environment", "We could not read the cart."),
];

/** Ends the next queued walk as a worker would, with one picture that holds its run's id. Null if none waits. */
export async function endWalk([results, fields], leased = undefined) {
  await skipDelays();
  const run = leased ?? (await leaseNextRun("browser"));
  if (!run) return null;
  const blobs = pendingBlobs(run.id);
  const document = runWith("walk", results, { url: run.url, ...run.options, ...fields });
  document.journey.steps.push(move("arrive", 8, { screenshot: await blobs.put(Buffer.from(run.id), "jpg") }));
  await blobs.flush();
  await finishRun(run, document, { stubbed: true });
  return run;
}

export async function makeAllDue() {
  await db().journey.updateMany({ data: { nextDueAt: fromNow(-DAY) } });
  await startDueJourneys();
}

/** Takes a store's one journey through these walks, each the confirming one or the next on its schedule. */
export async function walkThrough(...endings) {
  const runs = [];
  for (const ending of endings) {
    await makeAllDue();
    runs.push(await endWalk(ending));
  }
  return runs;
}

export async function watchStore(member, site, request = {}) {
  const store = await giveClaim(member, `http://${site}/`);
  await setWatch(member, store.id, watchRequestSchema.parse(request));
  return store;
}

export const queuedRuns = () => db().run.findMany({ where: { state: "queued" }, orderBy: { createdAt: "asc" } });

/** A webhook's receiver. `answer` can be changed while it runs. */
export async function startReceiver(answer = (response) => response.end()) {
  const receiver = { answer, posts: [] };
  const server = await startServer(async (request, response) => {
    receiver.posts.push({ headers: request.headers, body: await text(request) });
    receiver.answer(response);
  });
  return Object.assign(receiver, server);
}
