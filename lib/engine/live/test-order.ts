import { type TestOrder, testOrderSchema } from "@/lib/run/live-run";
import type { TestOrderRequest } from "@/lib/run/test-order-request";
import { placeTestOrder, UNCONFIRMED } from "@/lib/shopper/tasks/test-order";
import { type StoreKnowledge, Trip } from "@/lib/shopper/tasks/trip";
import type { PartStore } from "../options";
import { type Browsing, inFreshBrowser } from "./browser-run";

const PART = "live-test-order";
const LIMIT_MS = 120_000;

/** Whatever an earlier attempt recorded stands, so no retry presses the button again. */
export async function gatherTestOrder(
  audit: Browsing,
  store: StoreKnowledge,
  request: TestOrderRequest,
  parts: PartStore | undefined,
): Promise<TestOrder> {
  const saved = await parts?.load(PART);
  const productUrl = new URL(request.productUrl).href;
  const pending: TestOrder = { ...UNCONFIRMED, product_url: productUrl, screenshot: null };
  if (saved !== null && saved !== undefined) return testOrderSchema.safeParse(saved).data ?? pending;
  audit.session.progress("live", "Beginning the owner's test order");
  const order = await inFreshBrowser(audit, (browser) => {
    const trip = new Trip(browser, { ...store, pages: [productUrl] }, Date.now() + LIMIT_MS);
    return placeTestOrder(trip, { ...request, productUrl }, async () => parts?.save(PART, pending));
  });
  await parts?.save(PART, order);
  return order;
}
