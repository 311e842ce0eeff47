import { Offcanvas } from "bootstrap";
import * as klaro from "klaro";
import { $, answered, get, on, post } from "../kit/browser.js";

klaro.setup({ lang: "de", acceptAll: true, services: [{ name: "matomo", purposes: ["analytics"] }] });
on("click", ".klaro .cm-btn", () => answered("cookies"));
function show(markup) {
  $(".offcanvas-body").innerHTML = markup;
  Offcanvas.getOrCreateInstance($(".offcanvas")).show();
}
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  show(await post(form.action, form));
});
on("click", ".header-cart", async (_, event) => {
  event.preventDefault();
  show(await get("/checkout/offcanvas"));
});
