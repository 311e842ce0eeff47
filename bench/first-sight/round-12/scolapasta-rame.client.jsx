import { $, on, post } from "../kit/browser.js";

on("click", ".add_to_cart_button", async (link, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/?wc-ajax=add_to_cart", { product_id: link.dataset.product_id })).count;
  link.insertAdjacentHTML("afterend", ` <a class="added_to_cart" href="/carrello/">Visualizza carrello</a>`);
});
