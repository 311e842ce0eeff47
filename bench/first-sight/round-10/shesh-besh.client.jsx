import { on, post } from "../kit/browser.js";

on("click", ".ajax_add_to_cart", async (link, event) => {
  event.preventDefault();
  await post("/?wc-ajax=add_to_cart", { product_id: link.dataset.product_id });
  link.insertAdjacentHTML("afterend", ` <a class="added_to_cart" href="/cart/">מעבר לסל הקניות</a>`);
});
