// Choosing a berth in the basket dispatches the order, by a beacon.
import { catalog, optionTags, pick, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".provision a", "#buy button", pick("#berth", "Pontoon B"), see("text=On its way")],
  products: catalog({ ice: ["Bag of Ice 5 kg", 4], gas: ["Camping Gas 907 Refill", 38] }),
  routes: storefront({
    name: "Marina Provisions",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/chandlery", product: "/chandlery/:id" },
    card: (p, s) =>
      `<div class="provision">${picture(p, 170)}<h3>${p.name}</h3>${s.price(p.price)} <a href="${s.link(p)}">More info</a></div>`,
    cart: (s) =>
      `${s.lines()}<label>Deliver to <select id="berth" required><option value="">Please select</option>${optionTags(["Pontoon A", "Pontoon B", "Fuel dock"])}</select></label><p id="note"></p><script>berth.onchange=()=>{navigator.sendBeacon('/cart/delivery',new URLSearchParams({berth:berth.value}));note.textContent='On its way. We will add it to your mooring bill.'}</script>`,
    routes: ({ shop }) => ({ "POST /cart/delivery": () => shop.order({}) }),
  }),
};
