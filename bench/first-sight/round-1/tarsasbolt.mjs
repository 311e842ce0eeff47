// Hungarian: the list grows on scrolling, opens products in a new tab, and starts with goods that cannot be had here.
import { catalog, pause, picture, see, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Termékek",
    see("#tovabb"),
    (page) => page.locator("#tovabb").scrollIntoViewIfNeeded(),
    "text=Vasútépítők",
    wait(1500),
    "text=Kosárba",
    "text=Tovább a pénztárhoz",
    see("text=Szállítási adatok"),
  ],
  products: [
    ...catalog({ vegvar: ["Végvárak", 12990], piac: ["Nagy Piac", 8490] }, { soldOut: true }),
    ...catalog({ vasut: ["Vasútépítők", 14990], kert: ["Titkos Kert", 6990] }),
  ],
  routes: storefront({
    name: "Társasbolt",
    locale: "hu-HU",
    currency: "HUF",
    head: stylesheet("bulma/css/bulma.min.css"),
    structured: true,
    css: "main .grid{display:flex}",
    paths: {
      list: "/tarsasjatekok",
      product: "/termek/:id",
      add: "/kosar/betesz",
      cart: "/kosar",
      checkout: "/penztar",
    },
    home: () =>
      `<h1 class="title">Játsszunk!</h1><a class="button is-link" href="/tarsasjatekok">Összes társasjáték</a>`,
    card: (p, s) =>
      `<div class="box"><a href="${s.link(p)}" target="_blank" rel="noopener">${picture(p, 420)}${p.name}</a><p>${s.price(p.price)}</p></div>`,
    list: (s) =>
      `<div style="min-height:1000px">${s.grid(s.shop.products.slice(0, 2))}</div><div id="tovabb">Betöltés…</div><script>new IntersectionObserver(function(e,o){if(!e[0].isIntersecting)return;o.disconnect();fetch('/tarsasjatekok/2').then(function(r){return r.text()}).then(function(h){tovabb.innerHTML=h})}).observe(tovabb)</script>`,
    buy: (p, s) =>
      p.soldOut
        ? `<p class="tag is-danger">Elfogyott</p><form method="post" action="/newsletter"><input class="input" type="email" name="email" placeholder="E-mail cím"><button class="button">Értesítést kérek</button></form>`
        : `<p class="tag is-success">Raktáron</p>${s.addForm(p, `<button class="button is-link">Kosárba</button>`)}`,
    routes: (s) => ({ "GET /tarsasjatekok/2": () => pause(400).then(() => s.grid(s.shop.products.slice(2))) }),
  }),
};
