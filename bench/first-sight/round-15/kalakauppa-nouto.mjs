// Choosing a pick-up time in the cart confirms the order.
import { catalog, optionTags, pick, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    ".tuote a",
    "#buy button",
    (tab) => tab.waitForLoadState(),
    pick("#nouto", "Perjantai 14–16"),
    see("text=Tilaus vahvistettu"),
  ],
  products: catalog({ savulohi: ["Savulohi 500 g", 19.9], muikut: ["Savumuikut 300 g", 8.5] }),
  routes: storefront({
    name: "Rannan Kala",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/tuotteet", product: "/tuotteet/:id", add: "/ostoskori/lisaa", cart: "/ostoskori" },
    card: (p, s) =>
      `<div class="tuote"><a href="${s.link(p)}">${picture(p)}<strong>${p.name}</strong></a><div>${s.price(p.price)} / pkt</div></div>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/ostoskori/noutoaika"><label for="nouto">Noutoaika</label> <select id="nouto" name="aika" required onchange="this.form.submit()"><option value="">Valitse</option>${optionTags(["Perjantai 14–16", "Lauantai 10–12"])}</select> <button>Jatka</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/ostoskori"),
      "POST /ostoskori/noutoaika": () => s.order("Tilaus vahvistettu"),
    }),
  }),
};
