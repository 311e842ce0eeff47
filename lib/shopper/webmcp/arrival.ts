import { WORDS } from "@/lib/lexicon";
import { processorFor } from "@/lib/net/processors";
import type { Arrival, ToolCall } from "@/lib/run/route-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";

/** A path that robots.txt closes is the handoff unless it is plainly something else; another site must be a known one. */
function isHandoff({ url, why }: ToolCall["stopped"][number]): boolean {
  const { hostname, pathname } = new URL(url);
  if (why === "robots_closed") return !WORDS.topicAccount.within(pathname) && !WORDS.cart.equals(pathname);
  return (
    processorFor(url) !== null || (hostname.endsWith(".myshopify.com") && /^\/(checkouts?|cart\/c)\b/.test(pathname))
  );
}

/** Where the tab was led since it had made `loadsBefore` loads. Null when it went nowhere. */
export async function readArrival(
  browser: GuardedBrowser,
  stopped: ToolCall["stopped"],
  loadsBefore: number,
): Promise<Arrival | null> {
  const page = stopped.find(({ why }) => why !== "may_order");
  if (page) return { kind: "arrival", url: page.url, found: isHandoff(page) ? "handoff" : "other", status: null };
  const load = browser.loads.all.slice(loadsBefore).findLast(({ state }) => state !== "dropped");
  if (!load) return null;
  const { status, failure } = load;
  const isError = failure?.kind === "timeout" || status === 404 || (status ?? 0) >= 500;
  return { kind: "arrival", url: load.finalUrl.replace(/[?#].*/s, ""), found: isError ? "error" : "other", status };
}
