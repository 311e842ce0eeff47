// A Next-style shop: every write is a server action posted to the page's own address.
import { APP, catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a",
    "text=Choose a shade",
    "[role=option]:has-text('Dusk')",
    "[aria-label='Add to cart']",
    "text=Proceed to Checkout",
    see("[autocomplete=email]"),
  ],
  products: catalog(
    { "contour-mask": ["Contour Mask", 38], "weighted-silk-mask": ["Weighted Silk Mask", 55] },
    { options: { shade: ["Ink", "Dusk", "Oat"] } },
  ),
  routes: (shop) => ({
    "GET /checkouts/c/9f2": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Checkout",
              css: "input{display:block;margin:8px 0}",
              body: `<main><h1>Checkout</h1><form method="post"><input name="email" autocomplete="email" placeholder="Email"><input name="name" autocomplete="name" placeholder="Full name"><input name="line1" autocomplete="address-line1" placeholder="Address"><button>Pay $${shop.total}</button></form></main>`,
            }),
          )
        : "Your cart is empty.",
    "POST /checkouts/c/9f2": () => shop.order("<h1>Thank you</h1>"),
    "POST /*": ({ data, headers }) => {
      if (headers["next-action"] === "7f3ac1") return { redirect: "/checkouts/c/9f2" };
      return shop.add(data[0], data[1]) ? shop.cart : status(400, { message: "Error adding item to cart" });
    },
    "GET /*": () =>
      page({
        title: "Lullwater",
        head: `<script>self.__DATA__=${JSON.stringify({ products: shop.products, cart: shop.cart })}</script>${APP}`,
        css: ".veil{position:fixed;inset:0;background:#0004}.panel{position:fixed;inset:0 0 0 auto;width:390px;padding:24px;background:#fff}[role=listbox]{background:#fff;border:1px solid;padding:12px;cursor:pointer}",
      }),
  }),
};
