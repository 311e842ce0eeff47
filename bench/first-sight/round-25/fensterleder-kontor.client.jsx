import { Offcanvas } from "bootstrap";
import * as klaro from "klaro";
import { $, answered, get, on, post } from "../kit/browser.js";

const config = {
  lang: "de",
  acceptAll: true,
  services: [{ name: "matomo", title: "Matomo", purposes: ["analytics"] }],
};
klaro.setup(config);
klaro.getManager(config).watch({ update: (_manager, event) => event === "saveConsents" && answered("cookies") });
async function openCart() {
  $(".offcanvas").innerHTML = await get("/checkout/offcanvas");
  Offcanvas.getOrCreateInstance($(".offcanvas")).show();
}
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  await openCart();
});
on("click", ".header-cart", (_link, event) => {
  event.preventDefault();
  openCart();
});
