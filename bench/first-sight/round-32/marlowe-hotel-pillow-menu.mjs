import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    buckwheat: ["Buckwheat Pillow", 45],
    down: ["Goose Down Pillow", 90],
    mist: ["Lavender Pillow Mist", 14],
  }),
  solution: ["article a", "#buy button", "text=Review order", see("text=Charged to room 412")],
  routes: storefront({
    name: "The Marlowe at Home",
    locale: "en-US",
    currency: "USD",
    words: { add: "Add to bag", cart: "Bag" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    cart: (s) =>
      `<div x-data="{done:false}">${s.lines()}<p>Welcome back, room 412.</p><button x-show="!done" @click="done=(await fetch('/api/folio/review',{method:'PUT'})).ok">Review order</button><template x-if="done"><h2>Charged to room 412. Housekeeping is on the way.</h2></template></div>`,
    routes: (s) => ({
      "PUT /api/folio/review": () => s.shop.order({ state: "posted" }),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
