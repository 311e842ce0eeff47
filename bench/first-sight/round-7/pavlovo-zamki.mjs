// jQuery is loaded from a path that is gone, so the buy button has no handler.
import { catalog, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /jQuery is not defined/,
  solution: ["article a", (page) => page.waitForLoadState(), "#button-cart", wait(500)],
  products: catalog({ ambarny: ["Замок амбарный", 950], pochtovy: ["Замок почтовый", 320] }),
  routes: storefront({
    name: "Павловские замки",
    locale: "ru-RU",
    currency: "RUB",
    head: `<script src="/catalog/view/javascript/jquery-2.1.1.min.js"></script>`,
    buy: (p) =>
      `<button type="button" id="button-cart">Купить</button><script>jQuery("#button-cart").on("click",()=>jQuery.post("/cart/add",{id:"${p.id}"},()=>location.assign("/cart")))</script>`,
  }),
};
