import { Offcanvas } from "bootstrap";
import { $, answered, get, on, post } from "../kit/browser.js";

async function openCart() {
  $(".offcanvas-body").innerHTML = await get("/checkout/offcanvas");
  Offcanvas.getOrCreateInstance("#offcanvas").show();
}
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { total } = await post(form.action, form);
  $("#sum").textContent = total.toLocaleString("de", { style: "currency", currency: "EUR" });
  openCart();
});
on("click", ".header-cart", (_, event) => {
  event.preventDefault();
  openCart();
});
$("#cookie").hidden = Boolean(localStorage.cookiePreference);
on("click", "#cookie button", () => {
  localStorage.cookiePreference = "1";
  $("#cookie").hidden = true;
  answered("cookies");
});
