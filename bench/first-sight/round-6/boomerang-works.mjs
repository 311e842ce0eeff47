// The add handler calls an analytics function that was removed, and throws before it sends.
import { catalog, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /gtag is not defined/,
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", wait(500)],
  products: catalog({ hook: ["Hook Boomerang", 45], tri: ["Tri-Blade", 32] }),
  routes: storefront({
    name: "Returning Wood",
    locale: "en-AU",
    currency: "AUD",
    end: () =>
      `<script>document.querySelector("#buy")?.addEventListener("submit",(e)=>{e.preventDefault();gtag("event","add_to_cart");e.target.submit()})</script>`,
  }),
};
