import { Offcanvas } from "bootstrap";
import { $, get, on, post } from "../kit/browser.js";

function open(markup) {
  $(".offcanvas-body").innerHTML = markup;
  $(".header-cart-total").textContent = $(".offcanvas-body strong")?.textContent ?? "€ 0,00";
  Offcanvas.getOrCreateInstance(".cart-offcanvas").show();
}
on("submit", "[data-add-to-cart]", (form, event) => {
  event.preventDefault();
  post(form.action, form).then(open);
});
on("click", ".header-cart", (_link, event) => {
  event.preventDefault();
  get("/checkout/offcanvas").then(open);
});
