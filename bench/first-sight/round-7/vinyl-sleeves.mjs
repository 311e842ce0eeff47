// htmx loads the grid after the page, and the add answers with HX-Redirect.
import { catalog, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ inner: ["Anti-Static Inners", 22], outer: ["Outer Sleeves", 18] }),
  routes: storefront({
    name: "Inner Groove Supply",
    locale: "en-US",
    currency: "USD",
    head: script("htmx.org/dist/htmx.min.js"),
    home: () => `<h1>Look after your records</h1><div hx-get="/partials/grid" hx-trigger="load">Loading…</div>`,
    buy: (p) =>
      `<form id="buy" hx-post="/cart/add" hx-disabled-elt="find button"><input type="hidden" name="id" value="${p.id}"><button>Grab a pack</button></form>`,
    added: () => new Response(null, { status: 204, headers: { "HX-Redirect": "/cart" } }),
    routes: (s) => ({ "GET /partials/grid": () => pause(1500).then(() => s.grid()) }),
  }),
};
