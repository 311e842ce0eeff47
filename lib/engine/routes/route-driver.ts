import { callsFor } from "@/lib/checks/routes/tool-cart";
import type { DeepParts } from "@/lib/run/deep-evidence";
import type { LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveTask, TaskItem } from "@/lib/run/live-task";
import type { ProtocolEvidence } from "@/lib/run/protocol-evidence";
import type { Goods } from "@/lib/run/route-evidence";
import type { Audit } from "../deep/audit";
import { canShopByProtocol, readReturns, shopByProtocol } from "../protocols/t4-driver";
import { goodsAt } from "./goods";
import { shopByTools } from "./task-by-tools";

type Known = Pick<DeepParts, "sample"> & { protocols?: ProtocolEvidence | null };
type Shopped = Pick<LiveRunEvidence, "driver" | "driver_detail" | "steps" | "cart" | "ending">;
/** Null for a task that the route cannot do. */
type Way = (task: LiveTask, goods: (Goods | null)[]) => Promise<Shopped | null>;

const UNSEEN = { adds: [], checkout: null, screenshot: null, asked: [], claim: null, intent: null };
const NO_TOOLS = "The page's tools give us no way to do this task.";

/** What a feed says of an item, with what only its page says. */
async function goodsOf({ session }: Audit, { sample }: Known, item: TaskItem): Promise<Goods | null> {
  const visit = sample?.find(({ url, product }) => url === item.url || product?.url === item.url)?.visit;
  const goods = await goodsAt(
    session,
    visit,
    item.options.map(({ name, value }) => ({ name, value })),
  );
  return goods && { ...goods, variant_id: item.variant_id ?? goods.variant_id, sku: goods.sku ?? item.sku };
}

function byProtocol(audit: Audit, protocols: ProtocolEvidence): Way {
  return async (task) => ({ driver: "T4", ...(await shopByProtocol(audit, protocols, task)) });
}

function byTools(audit: Audit): Way {
  return async (task, goods) => {
    const known = goods.filter((each) => each !== null);
    if (known.length < goods.length || task.dropped.length > 0 || task.name === "book_slot") return null;
    const read = await readReturns(audit, task);
    const shopped = await shopByTools(audit, task, known);
    return { driver: "WebMCP", ...shopped, steps: [...read, ...shopped.steps] };
  };
}

/** Tasks take turns between the routes, and one that a route cannot do goes to the other. Null where there is no route. */
export function routeDriver(
  audit: Audit,
  known: Known,
  tasks: readonly LiveTask[],
): ((task: LiveTask) => Promise<LiveRunEvidence>) | null {
  const { options, walk } = audit;
  const { protocols = null } = known;
  // The trial has found out whether we may call the tools, and can fill them in.
  const hasTools = callsFor("add", walk.routes?.webmcp?.steps ?? []).length > 0;
  const ways = [
    ...(hasTools && options.driver !== "T4" ? [byTools(audit)] : []),
    ...(protocols && canShopByProtocol(protocols) && options.driver !== "WebMCP" ? [byProtocol(audit, protocols)] : []),
  ];
  if (ways.length === 0) return null;
  return async (planned) => {
    const began = Date.now();
    const goods = await Promise.all(planned.items.map((item) => goodsOf(audit, known, item)));
    const task = {
      ...planned,
      items: planned.items.map((item, place) => ({ ...item, variant_id: goods[place]?.variant_id ?? item.variant_id })),
    };
    let shopped: Shopped | null = null;
    for (const way of tasks.indexOf(planned) % 2 === 0 ? ways : ways.toReversed()) {
      shopped = (await way(task, goods)) ?? shopped;
      if (shopped && shopped.ending.kind !== "our_limit") break;
    }
    const ending = { kind: "our_limit", detail: NO_TOOLS, url: walk.home_url, obstacle: null } as const;
    const done: Shopped = shopped ?? { driver: "WebMCP", driver_detail: null, steps: [], cart: null, ending };
    return { task, duration_ms: Date.now() - began, ...UNSEEN, ...done };
  };
}
