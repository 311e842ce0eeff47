import { catalog, pause, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ tuba: ["Piórnik tuba", 89], rolowany: ["Piórnik rolowany", 129], etui: ["Etui na pióro", 59] }),
  solution: ["article a", "#buy button", "main a.button", see("text=Nie udało się")],
  routes: storefront({
    name: "Kaletnia Mazur",
    locale: "pl-PL",
    currency: "PLN",
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js"),
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Kasa",
          `<h1>Kasa</h1><div id="kasa"><span uk-spinner></span></div><script>fetch("/api/kasa").then(async function(r){document.getElementById("kasa").innerHTML=r.ok?await r.text():'<div class="uk-alert uk-alert-danger">Nie udało się wczytać formularza zamówienia.</div>'})</script>`,
        ),
      "GET /api/kasa": () => pause(900).then(() => status(502, "Bad Gateway")),
    }),
  }),
};
