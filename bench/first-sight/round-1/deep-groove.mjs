// React Aria: rows of a grid list open by query, a select, a number field, and a terms box on the cart.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { format: ["Cassette", "CD", "180g vinyl"] };
const css = `[role=row]{padding:16px;border-bottom:1px solid #ccc;cursor:pointer}.react-aria-Popover{background:#fff;border:1px solid;padding:8px}[role=option]{padding:6px}[data-disabled]{opacity:.4}.react-aria-Checkbox{display:block;margin:16px 0}.react-aria-Checkbox::before{content:"☐ "}.react-aria-Checkbox[data-selected]::before{content:"☑ "}`;
export default {
  expected: "works",
  solution: [
    "text=Night Ferry",
    ".react-aria-Select button",
    'role=option[name="CD"]',
    "text=Add to cart",
    "text=Cart [1]",
    "text=I accept",
    'role=button[name="Checkout"]',
    see("text=Shipping address"),
  ],
  products: [
    { id: "DG-041", name: "Night Ferry – Low Tide", price: 24, options },
    { id: "DG-044", name: "Oda Brass – Orchard", price: 26, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/data/releases",
      cart: "/data/cart",
      add: "/data/cart",
      checkout: "/data/till",
      order: "/data/till",
    }),
    "GET /": () => page({ title: "Deep Groove Records", head: APP, css }),
  }),
};
