// Bootstrap: sizes as button radios, and an offcanvas cart after the add.
import { APP, catalog, each, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "label[for=g41]", "#buy button", "#mini a", see("#f-street")],
  products: catalog(
    { jagd: ["Jagdstiefel Ennstal", 89], garten: ["Gartenstiefel kurz", 44] },
    { options: { size: ["39", "41", "43"] }, soldOut: ["39"] },
  ),
  routes: storefront({
    name: "Stiefelkammer",
    locale: "de-AT",
    currency: "EUR",
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") + script("bootstrap/dist/js/bootstrap.bundle.min.js") + APP,
    paths: { product: "/artikel/:id", checkout: "/bestellung/adresse" },
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Größe</p>${each(p.options.size, (v) => `<input class="btn-check" type="radio" name="size" id="g${v}" value="${v}" required ${v === "39" ? "disabled" : ""}><label class="btn btn-outline-dark" for="g${v}">${v}</label> `)}<button class="btn btn-dark d-block mt-3">In den Einkaufswagen</button>`,
      ),
    end: () => `<div class="offcanvas offcanvas-end p-4" id="mini" tabindex="-1"></div>`,
    added: (s) =>
      `<h2>Einkaufswagen</h2>${s.lines()}<a class="btn btn-dark" href="${s.paths.checkout}">Weiter zur Kassa</a>`,
  }),
};
