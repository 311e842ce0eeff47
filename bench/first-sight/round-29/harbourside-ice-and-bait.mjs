import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ ice: ["Flake Ice 20 kg", 11], pilchards: ["Pilchards 2 kg", 17] }),
  solution: ["article a", "#buy button", "text=Proceed to checkout", see("text=Charged to berth")],
  routes: storefront({
    name: "Harbourside Ice & Bait",
    locale: "en-AU",
    currency: "AUD",
    routes: (site) => ({
      "GET /checkout": () =>
        site.shop.count
          ? site.view(
              "One moment",
              `<p>One moment…</p><form id="handoff" method="post"><input type="hidden" name="berth" value="C14"></form><script>document.getElementById("handoff").submit()</script>`,
            )
          : redirect("/cart"),
      "POST /checkout": () => site.order("Charged to berth C14, order"),
    }),
  }),
};
