import "swiper/css";
import Swiper from "swiper";
import { Autoplay } from "swiper/modules";
import { $, on, post } from "../kit/browser.js";

new Swiper(".swiper", { modules: [Autoplay], loop: true, autoplay: { delay: 2500 } });
on("change", "variant-selects input", (input) => {
  const isAvailable = $("product-form").dataset.available === "true" && !input.matches(".disabled");
  Object.assign($("[name=add]"), { disabled: !isAvailable, textContent: isAvailable ? "Add to cart" : "Sold out" });
});
on("click", "#cart-icon-bubble, .drawer__close", (_, event) => {
  event.preventDefault();
  $("cart-drawer").classList.toggle("active");
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const { count, sections } = await post("/cart/add", form);
  $("#count").textContent = count;
  $("#drawer").innerHTML = sections.drawer;
  $("cart-drawer").classList.add("active");
});
