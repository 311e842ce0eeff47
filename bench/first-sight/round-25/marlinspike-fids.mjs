import { catalog, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /themeCart is not defined/,
  products: catalog({ fid: ["Lignum Fid", 18], spike: ["Steel Marlinspike", 24], palm: ["Sailmaker’s Palm", 21] }),
  solution: [
    "main article a",
    "text=Add to basket",
    wait(400),
    'header a[href="/cart"]',
    see("text=Your cart is empty"),
  ],
  routes: storefront({
    name: "Marlinspike & Fid",
    locale: "en-GB",
    currency: "GBP",
    head: `<script src="/assets/theme-cart.4f1c.js"></script>`,
    structured: true,
    buy: (p) => `<p>In stock</p><button type="button" onclick="themeCart.add('${p.id}',1)">Add to basket</button>`,
  }),
};
