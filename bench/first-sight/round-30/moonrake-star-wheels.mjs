import { catalog, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /Payments is not defined/,
  products: catalog({ north: ["Planisphere 40°N", 16], brass: ["Brass Star Wheel", 64] }),
  solution: ["article a", "#buy button", "#pay", wait(600), see("#pay")],
  routes: storefront({
    name: "Moonrake",
    locale: "en-US",
    currency: "USD",
    head: `<script src="/js/payments.v2.js"></script>`,
    paths: { checkout: "/pay/session/c81d" },
    cart: (s) => `${s.lines()}<button id="pay" onclick="Payments.redirectToCheckout()">Secure checkout</button>`,
    routes: () => ({ "GET /pay/session/c81d": () => status(404, "<h1>Session not found</h1>") }),
  }),
};
