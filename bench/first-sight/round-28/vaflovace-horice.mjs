import { catalog, each, redirect, script, see, storefront, stylesheet } from "../kit";

const STEPS = "<p>1 Nákupní košík · 2 Doprava a platba · 3 Informace o vás</p>";
const radios = (name, labels) =>
  each(
    labels,
    (label) => `<p><label><input type="radio" name="${name}" value="${label}" required> ${label}</label></p>`,
  );

export default {
  expected: "works",
  products: catalog({
    "forma-na-trubicky": ["Forma na hořické trubičky", 890],
    "valecek-bukovy": ["Bukový zavinovací váleček", 149],
  }),
  routes: storefront({
    name: "Trubičkárna Hořice",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/peceni/",
      product: "/zbozi/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    end: () =>
      `<script>document.getElementById("buy")?.addEventListener("submit", async (e) => { e.preventDefault(); const r = await (await fetch(e.target.action, { method: "POST", body: new FormData(e.target) })).json(); count.textContent = r.count; const m = new tingle.modal({ footer: true, closeLabel: "Zavřít" }); m.setContent("<h2>Přidáno do košíku</h2><p>Nad 1 500 Kč máte dopravu zdarma.</p>"); m.addFooterBtn("Zpět do obchodu", "tingle-btn tingle-btn--default", () => m.close()); m.addFooterBtn("Do košíku", "tingle-btn tingle-btn--primary", () => location.assign("/kosik/")); m.open(); });</script>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${STEPS}${s.lines()}<a id="continue-order-button" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `${STEPS}<form method="post"><h2>Zvolte způsob dopravy</h2>${radios("shippingId", ["PPL na adresu 99 Kč", "Osobní odběr zdarma"])}<h2>Zvolte způsob platby</h2>${radios("billingId", ["Převodem", "Dobírkou 39 Kč"])}${s.lines()}<button id="orderFormButton">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
  solution: [
    "text=Forma na hořické",
    "#buy button",
    ".tingle-btn--primary",
    "#continue-order-button",
    "text=PPL na adresu",
    "text=Převodem",
    "#orderFormButton",
    see("#f-email"),
  ],
};
