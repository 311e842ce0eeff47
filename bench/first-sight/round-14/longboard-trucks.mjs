// Broken: the call that opens a checkout session gets a 502, and the button spins for good.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /not valid JSON/,
  solution: ["[data-testid=tile]", "#buy button", "[data-testid=checkout]", see("[aria-busy=true]")],
  products: catalog({ "rkp-180": ["RKP 180 mm Trucks", 68], bushings: ["Barrel Bushings", 9] }),
  routes: storefront({
    name: "Downgrade Skate",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/gear", product: "/gear/:id", checkout: "/pay" },
    card: (p, s) =>
      `<a data-testid="tile" class="css-1x9k2" href="${s.link(p)}">${picture(p, 250)}<div>${p.name}</div><div>${s.price(p.price)}</div></a>`,
    cart: (s) =>
      `${s.lines()}<button data-testid="checkout">Checkout securely</button><script>document.querySelector('[data-testid=checkout]').onclick = async ({ target }) => { target.disabled = true; target.setAttribute('aria-busy', true); target.textContent = 'Redirecting…'; location = (await (await fetch('/api/checkout_sessions', { method: 'POST' })).json()).url; };</script>`,
    routes: () => ({
      "POST /api/checkout_sessions": () => status(502, "<html><h1>502 Bad Gateway</h1></html>"),
      "GET /pay": () => status(502, "<html><h1>502 Bad Gateway</h1></html>"),
    }),
  }),
};
