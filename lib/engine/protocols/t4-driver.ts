import { sentences } from "@/lib/checks/wording";
import { excuseFor, isStoresFault } from "@/lib/extract/protocols/reply";
import { readSessionState } from "@/lib/extract/protocols/session-state";
import { listedVariants } from "@/lib/extract/protocols/ucp-catalog";
import type { LiveEnding, LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveStep } from "@/lib/run/live-run";
import type { LiveTask } from "@/lib/run/live-task";
import type { Binding, ProtocolEvidence } from "@/lib/run/protocol-evidence";
import type { Audit } from "../deep/audit";
import { callerOf } from "./caller";
import { type Called, type ProtocolClient, withClient } from "./client";
import { idFromFeed, idInCatalog } from "./item-ids";
import { linesBody } from "./requests";
import { cartOf, type Ordered } from "./t4-cart";

type Shopped = Pick<LiveRunEvidence, "driver_detail" | "steps" | "cart" | "ending">;

interface Errand {
  client: ProtocolClient;
  binding: Binding;
  task: LiveTask;
  canSearch: boolean;
  steps: LiveStep[];
}

export function canShopByProtocol(protocols: ProtocolEvidence | null): boolean {
  return (protocols?.ucp.bindings.length ?? 0) > 0;
}

function stepOf({ call, refusal }: Called, { resource }: Binding): LiveStep {
  const tool = `${call.action}_${call.action === "search" ? "catalog" : resource}`;
  const summary = sentences(`The store ${refusal?.what ?? `answered ${call.exchange.response?.status}`}`);
  return { tool, summary, refused: false };
}

/** Those of the task's products, kept or dropped, whose ids could be found. */
async function findIds({ client, binding, task, canSearch, steps }: Errand): Promise<Ordered[]> {
  const ordered: Ordered[] = [];
  for (const item of [...task.items, ...task.dropped]) {
    const search = canSearch ? await client.search(binding, item.name, task.currency) : null;
    if (search) steps.push(stepOf(search, binding));
    const found = idInCatalog(listedVariants(search?.document ?? {}), item) ?? idFromFeed(binding, item);
    if (found) ordered.push({ ...found, item });
  }
  return ordered;
}

function fillCart({ client, binding, task }: Errand, ordered: readonly Ordered[]): Promise<Called[]> {
  const market = client.marketFor(task.currency);
  const isChanged = task.name === "change_cart";
  const first = ordered.map(({ id, item }) => ({ item: { id }, quantity: isChanged ? 1 : item.quantity }));
  return client.withSession(binding, linesBody(binding, first, market), async (open) => {
    const kept = ordered
      .filter(({ item }) => task.items.includes(item))
      .map(({ id, item }) => ({
        id: open.state.line_items?.find((line) => line.item.id === id)?.id ?? undefined,
        item: { id },
        quantity: item.quantity,
      }));
    if (isChanged) await open.update(linesBody(binding, kept, market));
    await open.read();
  });
}

async function shop(errand: Errand): Promise<Shopped> {
  const { client, binding, task, steps } = errand;
  const { version, transport, resource, endpoint: url } = binding;
  const end = (kind: LiveEnding["kind"], detail: string, cart: Shopped["cart"] = null): Shopped => ({
    driver_detail: `UCP ${version} over ${transport.toUpperCase()}`,
    steps,
    cart,
    ending: { kind, detail, url, obstacle: null },
  });
  const objection = await client.objectionTo(binding);
  if (objection) return end("our_limit", objection);
  const ordered = await findIds(errand);
  if (ordered.length < task.items.length + task.dropped.length) {
    return end("our_limit", "We could not tell which id the store's endpoint has for a product of this task.");
  }
  const calls = await fillCart(errand, ordered);
  steps.push(...calls.map((called) => stepOf(called, binding)));
  const { call, refusal } = calls.find((called) => called.refusal && called.call.action !== "cancel") ?? {};
  if (call && refusal) {
    const said = `Asked to ${call.action} a ${resource}, the store ${refusal.what}`;
    const isFault = isStoresFault(
      refusal,
      ordered.every(({ isListed }) => isListed),
    );
    return isFault ? end("obstacle", sentences(said)) : end("our_limit", sentences(said, excuseFor(refusal)));
  }
  const read = calls.find((called) => called.call.action === "read");
  const cart = cartOf(readSessionState(read?.document ?? null), url, ordered);
  if (!cart) return end("obstacle", `The store's answer held no ${resource} that could be read.`);
  return end("stop_point", `The ${resource} was built and read back. Nothing was ordered.`, cart);
}

export async function readReturns({ session }: Audit, { returns_url }: LiveTask): Promise<LiveStep[]> {
  if (!returns_url) return [];
  const { response, failure } = (await session.client.get(returns_url)).exchange;
  return [
    { tool: "open", summary: failure?.message ?? `The returns page answered ${response?.status}.`, refused: false },
  ];
}

/** Does a task through the store's UCP endpoint: in a cart, or in a checkout where a cart is not to be had. */
export function shopByProtocol(audit: Audit, { ucp }: ProtocolEvidence, task: LiveTask): Promise<Shopped> {
  const bindings = ucp.bindings.toSorted((a, b) => Number(b.resource === "cart") - Number(a.resource === "cart"));
  return withClient(callerOf(audit), async (client) => {
    const steps = await readReturns(audit, task);
    let shopped: Shopped | undefined;
    for (const binding of bindings) {
      shopped = await shop({ client, binding, task, canSearch: ucp.can_search, steps });
      if (shopped.ending.kind !== "our_limit") break;
    }
    if (!shopped) throw new Error("The store offers no protocol to shop by.");
    return shopped;
  });
}
