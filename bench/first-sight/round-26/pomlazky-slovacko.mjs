import { APP, catalog, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    osmiprutova: ["Pomlázka z osmi prutů", 129],
    rehtacka: ["Řehtačka buková", 189],
    stuhy: ["Sada stuh", 49],
  }),
  solution: [
    "h3",
    ".summary #buy button",
    ".mfp-content >> text=Přejít do košíku",
    "#continue-order",
    "text=Zásilkovna",
    "text=Dobírkou",
    "#step-1 button",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Pomlázky ze Slovácka",
    locale: "cs-CZ",
    currency: "CZK",
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js") +
      APP,
    paths: { list: "/velikonoce/", product: "/zbozi/:id/", cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    css: ".advanced{position:relative;background:#fff;max-width:560px;margin:auto;padding:28px}#step-1 label{display:block;padding:8px}",
    card: (product, site) =>
      `<article><a href="${site.link(product)}">${picture(product)}<h3>${product.name}</h3></a><p>Skladem (&gt;5 ks) <b>${site.price(product.price)}</b></p><form method="post" action="/cart/add"><input type="hidden" name="id" value="${product.id}"><button>Do košíku</button></form></article>`,
    words: { add: "Přidat do košíku" },
    added: (site) => ({
      count: site.shop.count,
      html: `<div class="advanced"><h2>Přidáno do košíku</h2>${site.lines()}<a href="/kosik/">Přejít do košíku</a></div>`,
    }),
    cart: (site) =>
      `${site.lines()}<a href="/">Zpět do obchodu</a> <a id="continue-order" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (site) => ({
      "GET /objednavka/krok-1/": () =>
        site.view(
          "Doprava a platba",
          `<h1>Doprava &amp; platba</h1><form id="step-1" method="post"><h2>Zvolte způsob dopravy</h2><label><input type="radio" name="shippingId" value="1" required> Zásilkovna 79 Kč</label><label><input type="radio" name="shippingId" value="2"> PPL 119 Kč</label><h2>Zvolte způsob platby</h2><label><input type="radio" name="billingId" value="1" required> Dobírkou 39 Kč</label><label><input type="radio" name="billingId" value="2"> Převodem ZDARMA</label>${site.lines()}<button>Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(site.paths.checkout),
    }),
  }),
};
