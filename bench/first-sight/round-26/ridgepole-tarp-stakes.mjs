import { catalog, redirect, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Cannot read properties of null/,
  products: catalog({ titanium: ["Titanium Stakes, set of 6", 29], snow: ["Snow Stakes, set of 4", 22] }),
  solution: ["h3", "#buy button", "#go", wait(1000), see("h1:text('Cart')")],
  routes: storefront({
    name: "Ridgepole",
    locale: "en-US",
    currency: "USD",
    structured: true,
    cart: (site) =>
      `${site.lines()}<p>Taxes and shipping are worked out at checkout.</p><button id="go">Check out</button><script>document.getElementById('go').onclick=()=>{const note=document.getElementById('gift-note').value;location='/checkout?note='+encodeURIComponent(note)}</script>`,
    routes: () => ({
      "GET /checkout": ({ data }) => ("note" in data ? status(500, "<h1>500</h1>") : redirect("/cart")),
    }),
  }),
};
