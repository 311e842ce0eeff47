import { runWalk } from "@/lib/engine/walk";
import { hang, json, plainStore, type StoreDefinition, startStore } from "@/tests/stores/kit";
import { localRunOptions } from "@/tests/support/run-options";
import type { Figure } from "./figure";

const ROUNDS = 5;
const REVIEW = "<div><b>A buyer</b> <span>★★★★☆</span><p>As described, and quick to arrive.</p><i></i></div>";
const BUSTLE = `<section>${REVIEW.repeat(3000)}</section><div style="position:fixed;bottom:0;left:0">Ends in <span id="clock"></span></div>
<script>let left=5400;setInterval(()=>{clock.textContent=new Date(--left*1000).toISOString().slice(11,19)},1000);
setInterval(()=>navigator.sendBeacon("/b"),700);(function wait(){fetch("/updates").then(wait,()=>{})})()</script>`;

/** The plain store with a countdown, beacons, a long poll and 15,000 more elements on every page. */
function busyStore(): StoreDefinition {
  const plain = plainStore();
  const routes = Object.entries(plain.routes).map(([key, route]) => [
    key,
    async (visit) => {
      const reply = await route(visit);
      const isPage = reply?.headers?.["content-type"]?.includes("html");
      return isPage ? { ...reply, body: String(reply.body).replace("</main>", `${BUSTLE}</main>`) } : reply;
    },
  ]);
  return { ...plain, routes: { "/b": () => json({}), "/updates": hang, ...Object.fromEntries(routes) } };
}

async function timeOf(definition: StoreDefinition): Promise<number> {
  const store = await startStore(definition);
  const start = performance.now();
  const { run } = await runWalk(store.url, localRunOptions()).finally(store.close);
  if (run.verdict.checkout !== "reached") throw new Error(`The walk fell short: ${run.journey?.stop?.detail}`);
  return performance.now() - start;
}

export async function run(): Promise<Figure[]> {
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    times[0].push(await timeOf(plainStore()));
    times[1].push(await timeOf(busyStore()));
  }
  const [plain, busy] = times.map((each) => each.toSorted((a, b) => a - b)[ROUNDS >> 1]);
  const value = `${(busy / plain).toFixed(2)} (${Math.round(busy)} ms against ${Math.round(plain)} ms)`;
  return [
    { measure: "a walk of a busy store against a plain one", value, target: "at most 3", met: busy <= 3 * plain },
  ];
}
