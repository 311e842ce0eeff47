import { holding, identity, type Wanted } from "@/lib/checks/routes/held";
import { judgeToolAdd } from "@/lib/checks/routes/judge-tool-add";
import { describeStep } from "@/lib/checks/routes/tool-calls";
import { cartReadings } from "@/lib/checks/routes/tool-cart";
import type { LiveEnding, LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveCart, LiveTask } from "@/lib/run/live-task";
import type { Goods } from "@/lib/run/route-evidence";
import { fromPage, wantedOf } from "@/lib/shopper/webmcp/knowledge";
import { linesOf } from "@/lib/shopper/webmcp/page-readings";
import { ToolTrip } from "@/lib/shopper/webmcp/tool-trip";
import type { Audit } from "../deep/audit";
import { inFreshBrowser } from "../live/browser-run";
import { isShopify, unlessInterrupted } from "./try-webmcp";

type Shopped = Pick<LiveRunEvidence, "driver_detail" | "steps" | "cart" | "ending">;
type End = Pick<LiveEnding, "kind" | "detail"> & { cart?: LiveCart };

const TASK_LIMIT_MS = 90_000;

/** Without the cart page there are lines and no prices, as a tool's amounts are in no fixed unit. */
function cartByTool(trip: ToolTrip, task: LiveTask, added: readonly Wanted[], url: string): LiveCart {
  const held =
    cartReadings(
      trip.steps,
      added.flatMap(({ ids }) => ids),
    ).at(-1) ?? [];
  const lines = held.map((line) => {
    const item = task.items[added.findIndex((wanted) => identity(line, wanted) === "ours")];
    return { text: line.text, urls: item ? [item.url] : [], variant_id: null, quantity: line.quantity, amounts: [] };
  });
  return { url, lines, subtotal: null, currency: null };
}

async function fillCart(trip: ToolTrip, { walk }: Audit, task: LiveTask, goods: readonly Goods[]): Promise<End> {
  const added: Wanted[] = [];
  for (const [place, own] of goods.entries()) {
    const from = trip.steps.length;
    await trip.open(own.url);
    const known = await trip.lookUp(fromPage(own, task.items[place]?.quantity ?? 1, isShopify(walk.log)));
    const wanted = { ...wantedOf(known), besides: [...added] };
    if (!known.goods.sold_out) await trip.add(known, added);
    await trip.readByPage(known);
    const judged = judgeToolAdd(trip.steps.slice(from), wanted, `The page's tools gave us no way to add “${own.name}”`);
    if (!("held" in judged))
      return { kind: judged.outcome === "failed" ? "obstacle" : "our_limit", detail: judged.summary };
    added.push(wanted);
  }
  const { cartPage } = trip;
  const showsAll = cartPage && added.every((wanted) => holding(linesOf(cartPage), wanted).state === "held");
  const cart = showsAll ? cartPage : cartByTool(trip, task, added, goods[0]?.url ?? walk.home_url);
  return {
    kind: "stop_point",
    detail: "The cart was filled by the page's tools and read back. Nothing was ordered.",
    cart,
  };
}

/** Does a task by the WebMCP tools of its products' pages. `goods` has one entry for each of its items. */
export function shopByTools(audit: Audit, task: LiveTask, goods: readonly Goods[]): Promise<Shopped> {
  return inFreshBrowser(audit, async (browser) => {
    const trip = new ToolTrip(browser, Date.now() + TASK_LIMIT_MS);
    const end = await unlessInterrupted(
      fillCart(trip, audit, task, goods),
      (detail): End => ({ kind: "our_limit", detail }),
    );
    const { orderSeen } = trip;
    const { kind, detail } = orderSeen
      ? ({ kind: "order_placed", detail: `The store said: “${orderSeen.quote}”.` } as const)
      : end;
    const steps = trip.steps.map((step) => {
      const { name, answer } = describeStep(step, null);
      return { tool: name, summary: `${name}: ${answer}`, refused: false };
    });
    return {
      driver_detail: null,
      steps,
      cart: end.cart ?? null,
      ending: { kind, detail, url: browser.page.url(), obstacle: null },
    };
  });
}
