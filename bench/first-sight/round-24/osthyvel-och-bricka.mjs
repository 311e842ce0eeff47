import { catalog, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Kassa/,
  products: catalog({
    rund: ["Rund björkbricka", 349],
    frukost: ["Frukostbricka", 249],
    underlagg: ["Glasunderlägg", 129],
  }),
  solution: ["article a", "#buy button", "main >> text=Till kassan", wait(500), see("h1:text('Varukorg')")],
  routes: storefront({
    name: "Brickfabriken",
    locale: "sv-SE",
    currency: "SEK",
    head: `<script src="/plugins/kassa/v2/loader.js"></script>`,
    paths: { checkout: "/kassa/session" },
    cart: (s) => `${s.lines()}<button type="button" onclick="Kassa.open({locale:'sv-SE'})">Till kassan</button>`,
    routes: () => ({ "GET /kassa/session": () => status(404, "<h1>Sidan finns inte</h1>") }),
  }),
};
