// The cart's form posts to a path that a proxy answers with 502.
import { catalog, see, status, storefront } from "../kit/index.ts";

const gateway = () => status(502, "<center><h1>502 Bad Gateway</h1></center>");

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "main form button", see("text=Bad Gateway")],
  products: catalog({ picnic: ["Picnic Rug", 65], knee: ["Knee Blanket", 45] }),
  routes: storefront({
    name: "Border Rugs",
    locale: "en-GB",
    currency: "GBP",
    cart: (s) => `${s.lines()}<form method="post" action="/checkout/start"><button>Checkout securely</button></form>`,
    routes: () => ({ "POST /checkout/start": gateway, "GET /checkout": gateway }),
  }),
};
