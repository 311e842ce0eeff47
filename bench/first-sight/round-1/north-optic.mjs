// Headless UI: swatches with no text, a list box that appears after them, tabs, and an e-mail-only first step.
import { APP, jsonApi, page, see } from "../kit/index.ts";

const options = { frame: ["Tortoise", "Ink", "Honey"], lens: ["Clear", "Blue light", "Sun"] };
const css = `[role=radio]{display:inline-block;width:34px;height:34px;margin:4px;border-radius:50%}[data-checked]{outline:3px solid #06c}[role=listbox]{background:#fff;border:1px solid;padding:8px}[role=option]{padding:6px}.sr-only{position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)}.panel{position:fixed;top:60px;right:40px;background:#fff;box-shadow:0 0 0 100vmax #0005;padding:24px}`;
export default {
  expected: "works",
  solution: [
    "text=Aldous",
    'role=radio[name="Ink"]',
    "text=Choose…",
    'role=option[name="Clear"]',
    "text=Add to bag",
    "text=Review bag",
    "text=Check out",
    see("text=Step 1 of 3"),
  ],
  products: [
    { id: "aldous", name: "Aldous", price: 125, options },
    { id: "marlowe", name: "Marlowe", price: 145, options },
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/store/frames",
      cart: "/store/carts/current",
      add: "/store/carts/current/line-items",
      checkout: "/store/checkout",
      order: "/store/checkout",
    }),
    "GET /*": () => page({ title: "North Optic", head: APP, css }),
  }),
};
