import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  products: catalog({ muslin: ["Muslin Canopy", 69], linen: ["Linen Canopy", 99] }),
  solution: [
    "text=Shop canopies",
    see("text=We couldn’t load these products"),
    "text=Try again",
    see("text=We couldn’t load these products"),
  ],
  routes: storefront({
    name: "Nimbus Nursery",
    locale: "en-NZ",
    currency: "NZD",
    home: () => `<h1>Softer sleep</h1>${picture({ name: "A nursery" }, 360)}<p><a href="/shop">Shop canopies</a></p>`,
    list: () =>
      `<div id="hits">Loading…</div><script>async function load(){const r=await fetch('/search/indexes/products'),el=document.getElementById('hits');el.innerHTML=r.ok?(await r.json()).html:'<p>We couldn’t load these products.</p><button onclick="load()">Try again</button>'}load()</script>`,
    routes: () => ({
      "GET /search/indexes/products": () => status(403, { message: "This application is blocked: plan limit reached" }),
      "GET /products/:id": () => status(503, "<h1>Catalogue unavailable</h1>"),
    }),
  }),
};
