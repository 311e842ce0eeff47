import { WORDS } from "@/lib/lexicon";
import type { CatalogProduct } from "@/lib/run/deep-catalog";
import type { DeepParts } from "@/lib/run/deep-evidence";
import { EFFORTS } from "@/lib/run/deep-vocabulary";
import {
  isBrowserDriver,
  type LiveEvidence,
  type LiveRunEvidence,
  liveRunEvidenceSchema,
} from "@/lib/run/live-evidence";
import type { LiveTask } from "@/lib/run/live-task";
import type { ProtocolEvidence } from "@/lib/run/protocol-evidence";
import type { StoreKnowledge } from "@/lib/shopper/tasks/trip";
import { type Audit, part } from "../deep/audit";
import { productsOf } from "../deep/sample";
import { read } from "../reading/read";
import { routeDriver } from "../routes/route-driver";
import { runInBrowser } from "./browser-run";
import { browserDriver } from "./drivers";
import { type Planning, planTasks } from "./plan-tasks";
import { runOrReplan } from "./replan";
import { gatherTestOrder } from "./test-order";

export type Found = Pick<DeepParts, "catalog" | "sample" | "topic_pages"> & { protocols?: ProtocolEvidence | null };
type Runs = Pick<LiveEvidence, "runs" | "not_run">;

const CART_CLOSED =
  "robots.txt closes the cart or checkout to our browser, and we could use neither UCP nor WebMCP in its place.";

function knowledgeOf({ walk }: Audit, found: Found, sample: readonly CatalogProduct[]): StoreKnowledge {
  const topics = (found.topic_pages ?? []).filter(({ visit }) => visit);
  return {
    homeUrl: walk.home_url,
    currency: sample.find(({ currency }) => currency)?.currency ?? null,
    pages: [...sample, ...(found.catalog?.products ?? []), ...topics].map(({ url }) => url),
    products: sample.map(({ url, name }) => ({ url, name: name ?? "" })),
  };
}

async function cartOffersRemoval({ walk, session }: Audit): Promise<boolean> {
  const rendered = walk.log.visits.findLast(({ step }) => step === "cart")?.rendered;
  const html = rendered && (await session.blobs.get(rendered));
  return Boolean(html && WORDS.remove.within(new TextDecoder().decode(html)));
}

/** A page that holds only a form for returns is no policy to read. */
async function returnsPolicyUrl({ session }: Audit, found: Found): Promise<string | null> {
  const page = found.topic_pages?.find(({ topic, visit }) => topic === "returns" && visit);
  const html = page?.visit?.rendered && (await session.blobs.get(page.visit.rendered));
  return html && (await read("statesReturnTerms", { url: page.url, bodies: [html] })) ? page.url : null;
}

async function eachTask(
  audit: Audit,
  tasks: readonly LiveTask[],
  run: (task: LiveTask) => Promise<LiveRunEvidence>,
): Promise<Runs> {
  const runs: LiveRunEvidence[] = [];
  for (const task of tasks) {
    audit.session.progress(
      "live",
      `Shopping task ${runs.length + 1} of ${tasks.length}: ${task.name.replaceAll("_", " ")}`,
    );
    runs.push(await part(audit, `live-${task.name}`, liveRunEvidenceSchema, () => run(task)));
  }
  return { runs, not_run: null };
}

async function runTasks(
  audit: Audit,
  store: StoreKnowledge,
  tasks: readonly LiveTask[],
  found: Found,
  planning: Planning,
): Promise<Runs> {
  const { find, add, checkout } = audit.walk.log;
  if (tasks.length === 0) return { runs: [], not_run: "The sample holds no product on sale to fill a task with." };
  const isClosed =
    (find?.obstacle === null && !add) || [add, checkout].some((stage) => stage?.obstacle?.kind === "robots_closed");
  if (isClosed || !isBrowserDriver(audit.options.driver ?? "scripted")) {
    const byRoute = routeDriver(audit, found, tasks);
    if (byRoute) return eachTask(audit, tasks, byRoute);
    return { runs: [], not_run: isClosed ? CART_CLOSED : "The store has no such route that we could use." };
  }
  const driver = await browserDriver(audit, tasks.length);
  try {
    return await eachTask(audit, tasks, (task) => {
      const run = (planned: LiveTask): Promise<LiveRunEvidence> => runInBrowser(audit, store, driver, planned);
      // An outside agent was told how many tasks there are.
      return driver.name === "T2" ? run(task) : runOrReplan(task, planning, run);
    });
  } finally {
    await driver.close?.();
  }
}

/** The seed's tasks, each in a browser of its own, and then the owner's test order if one was asked for. */
export async function gatherLive(audit: Audit, found: Found): Promise<LiveEvidence> {
  const { seed, effort, options } = audit;
  const sample = productsOf(found.sample ?? []);
  const store = knowledgeOf(audit, found, sample);
  const returnsUrl = await returnsPolicyUrl(audit, found);
  const planning = { sample, seed, returnsUrl, canRemove: await cartOffersRemoval(audit) };
  const tasks = planTasks(planning).slice(0, EFFORTS[effort].tasks);
  const runs = await runTasks(audit, store, tasks, found, planning);
  return {
    network_profile: options.networkProfile?.name ?? null,
    tasks_asked: tasks.length || EFFORTS[effort].tasks,
    ...runs,
    test_order: options.testOrder ? await gatherTestOrder(audit, store, options.testOrder, options.parts) : null,
  };
}
