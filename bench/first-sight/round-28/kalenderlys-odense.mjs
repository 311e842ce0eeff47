import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit";

export default {
  expected: "works",
  products: [
    ...catalog(
      { klassisk: ["Kalenderlys Klassisk", 129], nisser: ["Kalenderlys med nisser", 149] },
      { options: { farve: ["Hvid", "Grangrøn", "Bordeaux"] } },
    ),
    { id: "lyseslukker", name: "Lyseslukker i messing", price: 79, extra: true },
  ],
  routes: storefront({
    name: "Fyns Lysestøberi",
    locale: "da-DK",
    currency: "DKK",
    paths: { list: "/lys", product: "/lys/:id", cart: "/kurv", checkout: "/bestilling" },
    head:
      stylesheet("slim-select/dist/slimselect.css") +
      script("slim-select/dist/slimselect.min.js") +
      script("micromodal/dist/micromodal.min.js"),
    css: ".modal{display:none}.modal.is-open{display:block}.modal__overlay{position:fixed;inset:0;background:#0008;display:grid;place-items:center}.modal__container{background:#fff;padding:32px}",
    buy: (p, s) =>
      `${s.addForm(p, `<select id="farve" name="farve" aria-label="Farve"><option data-placeholder="true" value=""></option>${optionTags(p.options.farve)}</select><p><button>Læg i kurv</button></p>`)}<script>new SlimSelect({ select: "#farve", settings: { showSearch: false, placeholderText: "Vælg farve" } });</script>`,
    cart: (s) =>
      `${s.lines()}<button onclick="MicroModal.show('mersalg')">Gå til kassen</button><div class="modal" id="mersalg" aria-hidden="true"><div class="modal__overlay"><div class="modal__container" role="dialog" aria-modal="true"><button data-micromodal-close aria-label="Luk">×</button><h2>Mangler du en lyseslukker?</h2><p>Kun 79 kr. sammen med din ordre.</p><form method="post" action="/kurv/mersalg"><button>Ja tak, tilføj og fortsæt</button></form><p><a href="/bestilling">Nej tak, fortsæt uden</a></p></div></div></div>`,
    routes: (s) => ({
      "POST /kurv/mersalg": () => {
        s.shop.add("lyseslukker");
        return redirect(s.paths.checkout);
      },
    }),
  }),
  solution: [
    "text=Kalenderlys Klassisk",
    ".ss-main",
    ".ss-option:text('Hvid')",
    "#buy button",
    "text=Gå til kassen",
    "text=Nej tak",
    see("#f-email"),
  ],
};
