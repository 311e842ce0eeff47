import { pathOf } from "@/lib/checks/wording";
import type { PageRecord } from "@/lib/run/attempt";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { topicOf } from "../permits/topics";
import { readCart, recordOfCart } from "../read/cart";
import { readCartCount } from "../read/cart-controls";
import { readCheckout } from "../read/checkout";
import { findSignIn } from "../read/checkout-form";
import type { WantedItem } from "../read/wanted-item";
import type { View } from "../view/view";

const STILL_AWAITED_MS = 3000;

/** What the readers make of a page on the way to a purchase. */
export function readingsOf(view: View, item: WantedItem): Omit<PageRecord, "url"> {
  const cart = readCart(view, item);
  const { entry: _, ...checkout } = readCheckout(view, item);
  return {
    asks_sign_in: findSignIn(view, item) !== null,
    cart: cart ? recordOfCart(cart, view.url) : undefined,
    count: readCartCount(view)?.count,
    checkout,
  };
}

function gapsIn({ loads, happenings, access }: GuardedBrowser, view: View): string[] {
  const load = loads.current();
  const awaited = happenings.calls.find(
    ({ at, state, status, isRoutine, type, url, method }) =>
      at >= (load?.startedAt ?? 0) &&
      Date.now() - at > STILL_AWAITED_MS &&
      state === "pending" &&
      status === null &&
      !isRoutine &&
      type !== "stylesheet" &&
      access.grant.inScope(url) &&
      topicOf({ url, method, body: "" }) !== "aside",
  );
  return [
    ...(view.snapshot.isCutShort ? [`The page at ${pathOf(view.url)} has more elements than we read.`] : []),
    ...(load?.state === "capped"
      ? [`We stopped waiting for ${pathOf(load.finalUrl)} before it had finished loading, and could go no further.`]
      : []),
    ...(awaited ? [`The page was still waiting for ${pathOf(awaited.url)} when we had to go on.`] : []),
  ];
}

function blockedFrameOn({ loads, gate }: GuardedBrowser, view: View): PageRecord["blocked_frame"] {
  const since = loads.current()?.startedAt ?? 0;
  const blocked = gate.refusals.filter(
    ({ inOurTab, at, failure }) => !inOurTab && at >= since && /^(out_of_scope|robots_closed)$/.test(failure.kind),
  );
  if (blocked.length === 0) return undefined;
  const [frame] = view.elements
    .filter(
      (element) =>
        element.tag === "iframe" && element.isVisible && element.children.length === 0 && element.region === "main",
    )
    .sort((a, b) => b.box.width * b.box.height - a.box.width * a.box.height);
  const refusal = frame && (blocked.find(({ url }) => url === frame.attribute("src")) ?? blocked[0]);
  return (
    frame &&
    refusal && {
      url: refusal.url.slice(0, 500),
      area: frame.box.width * frame.box.height,
      by_robots: refusal.failure.kind === "robots_closed",
    }
  );
}

/** In what ways we did not get the whole of the page in view. */
export function limitsOn(browser: GuardedBrowser, view: View): Pick<PageRecord, "gaps" | "blocked_frame"> {
  const gaps = gapsIn(browser, view);
  return { gaps: gaps.length > 0 ? gaps : undefined, blocked_frame: blockedFrameOn(browser, view) };
}
