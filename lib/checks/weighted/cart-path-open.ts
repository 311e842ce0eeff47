import { closedCart } from "../closed-cart";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { purchaseUrls } from "../purchase-policy";
import { byCause } from "../recipes/by-cause";
import { OPEN_CART } from "../recipes/robots-recipes";
import { noProduct, robotsUnread } from "../verdicts";
import { listOf, pathOf } from "../wording";

export const cartPathOpen: CheckDefinition = {
  id: "cart_path_open",
  title: "robots.txt leaves the cart and checkout open",
  passesWhen:
    "robots.txt lets us go to /cart, /checkout, and wherever the page's add form, cart link and checkout link lead.",
  run: (facts) => robotsUnread(facts) ?? judgePaths(facts),
  recipe: byCause(OPEN_CART),
};

function judgePaths(facts: Facts): Verdict {
  const { product, add, robots, purchasePaths } = facts;
  if (!product) return noProduct(facts);
  if (add.state === "closed") return closedCart(add, facts);
  const { url, at } = robots.fileFor(product.url);
  // Only what this file decides: the rules of another origin were not asked for.
  const open = purchaseUrls(purchasePaths, product.url).filter(
    (path) => robots.isAllowed(path) && robots.fileFor(path).url === url,
  );
  const evidence = `Your robots.txt leaves ${listOf(open.slice(0, 6).map(pathOf))} open to our shopper. A scan does not go there.`;
  return { result: "pass", evidence, url, at, measured: { open } };
}
