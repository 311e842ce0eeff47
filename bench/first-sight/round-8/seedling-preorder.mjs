// "Pre-order" asks in a browser dialog, then bills the member's card on file.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "article a",
    (page) => Promise.resolve(page.once("dialog", (dialog) => dialog.accept())),
    "#buy button",
    see("text=You’re in"),
  ],
  products: catalog({ brandywine: ["Brandywine Start", 5], sungold: ["Sungold Start", 5] }),
  routes: storefront({
    name: "Tomato Lady Starts",
    locale: "en-US",
    currency: "USD",
    buy: (p) =>
      `<form id="buy" method="post" action="/apps/preorder/commit" onsubmit="return confirm('Are you sure?')"><input type="hidden" name="variant_id" value="${p.id}"><button>Pre-order</button><p><small>Members are billed to the card on file.</small></p></form>`,
    routes: (s) => ({ "POST /apps/preorder/commit": () => s.order("You’re in. Ships in April") }),
  }),
};
