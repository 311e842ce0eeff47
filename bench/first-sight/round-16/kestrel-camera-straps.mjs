// A Next.js Commerce-like shop on Headless UI; its actions post to the page's own address.
import { APP, catalog, inputs, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "li a",
    "[role=radio]:text('Tan')",
    "button[aria-haspopup=listbox]",
    "[role=option]:text('110 cm')",
    "[aria-label='Add to cart']",
    "text=Proceed to Checkout",
    see("[name=address1]"),
  ],
  products: catalog(
    { "rope-strap": ["Rope Strap", 42], "leather-sling": ["Leather Sling", 68] },
    { options: { color: ["Black", "Tan"], length: ["90 cm", "110 cm"] } },
  ),
  routes: (shop) => ({
    "POST /product/:id": ({ data, product, headers }) => {
      if (headers["next-action"] === "7f3a") shop.add(product.id, data);
      return shop.cart;
    },
    "GET /checkouts/information": () =>
      shop.count
        ? shop.checkout(
            page({
              title: "Information - Kestrel",
              css: "",
              body: `<main><nav>Cart › <b>Information</b> › Shipping › Payment</nav><form onsubmit="return false">${inputs("placeholder", { email: "Email", lastName: "Last name", address1: "Address", city: "City" })}<button>Continue to shipping</button></form></main>`,
            }),
          )
        : redirect("/"),
    "GET /*": () =>
      page({
        title: "Kestrel Straps",
        css: "[role=radio]{border:1px solid #999;border-radius:20px;padding:4px 14px;margin:4px;cursor:pointer}[data-checked]{outline:2px solid blue}[role=listbox]{background:#fff;border:1px solid;padding:8px}.cart{position:fixed;inset:0;background:#0005}.cart>div{margin-left:auto;width:340px;height:100%;padding:24px;background:#fff}",
        head: `<script>window.__DATA__=${JSON.stringify({ products: shop.products, cart: shop.cart })}</script>${APP}`,
      }),
  }),
};
