import Alpine from "alpinejs";
import { $, post } from "../kit/browser.js";

Alpine.store("basket", {
  cart: JSON.parse($("#state").textContent),
  async add(id) {
    this.cart = await post("/cart/add", { id });
  },
});
Alpine.start();
