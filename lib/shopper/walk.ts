import { judgeLog } from "@/lib/checks/judge";
import { mayHaveAdded } from "@/lib/checks/judge/cart-change";
import { trialsIn } from "@/lib/checks/judge/products";
import { RUBRIC } from "@/lib/scoring/rubric";
import { lock } from "./browser/guarded-browser";
import { CartFiller, type Errand } from "./fill-cart";
import { pursue } from "./loop";
import { reachCheckout } from "./propose/checkout";
import { follow, leadTo } from "./propose/leads";
import type { Shopper } from "./shopper";

/** The item is in the cart, or the press went through and no cart could be read: the checkout may still show it. */
function mayHoldItem({ attempts }: Shopper): boolean {
  const trial = trialsIn(attempts).at(-1);
  const add = trial?.add;
  if (!add?.obstacle) return Boolean(add);
  const press = trial?.attempts.findLast(mayHaveAdded);
  const wentThrough =
    press?.has_acted &&
    !press.requests.some(({ is_held, status, about }) => about !== "aside" && (is_held || (status ?? 0) >= 400));
  return add.obstacle.kind === "environment" && !add.cart && Boolean(wentThrough);
}

async function checkOut(shopper: Shopper): Promise<void> {
  const { journal, browser, item } = shopper;
  if (!item) return;
  const [cartLoad, cartUrl] = [browser.loads.current(), shopper.view.url];
  await journal.visit(shopper.view);
  journal.begin("checkout-entry");
  // Where the cart's page is out of reach, the product's page may have a way to the checkout of its own.
  if (shopper.hasLoadFailed)
    await pursue(shopper, "checkout", follow(shopper, leadTo(item.url), null, { waits: [{ patience: "page" }] }));
  await pursue(shopper, "checkout", reachCheckout(shopper, item));
  const { checkout } = shopper.attempts.at(-1)?.after ?? {};
  const hasMoved = checkout?.is === "present" || shopper.view.url !== cartUrl || browser.loads.current() !== cartLoad;
  if (hasMoved && !shopper.attempts.at(-1)?.handoff) await journal.visit(shopper.view);
}

/** The walk's story: find a product, read it, put it in the cart, go to the checkout, stop. */
export async function walk(shopper: Shopper, errand: Errand): Promise<void> {
  const { browser, journal } = shopper;
  const filler = new CartFiller(shopper, errand);
  await filler.fill();
  if (!shopper.isOver && mayHoldItem(shopper)) await checkOut(shopper);
  else if (shopper.attempts.findLast(({ action }) => action !== "look" && action !== "ask")?.purpose === "read-cart")
    await journal.visit(shopper.view);
  lock(browser);
  const { find, add, checkout } = judgeLog(journal.log, { maxHops: RUBRIC.maxHops, wasAborted: false });
  const failure = add?.obstacle && !checkout ? filler.failures.get(find?.product_visit ?? -1) : undefined;
  if (failure) journal.begin("cart");
  // The judge words the last move.
  journal.log.moves.push(
    journal.moveAt(shopper.view, { kind: "stop", summary: "", ...(failure ?? (await journal.sight())) }),
  );
}
