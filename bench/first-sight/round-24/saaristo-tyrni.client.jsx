import { $, on, post } from "../kit/browser.js";

function showCart() {
  $("#kori").src = "/upotus/kori";
  $("#kori").hidden = false;
}
on("click", "#avaa", showCart);
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  showCart();
});
