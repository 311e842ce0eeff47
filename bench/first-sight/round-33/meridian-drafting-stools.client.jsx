import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  const cart = await post("/cart/add", form);
  $("#count").textContent = cart.count;
  $("#lines").innerHTML = cart.html;
  $("sl-drawer").show();
});
