import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/card/card.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/radio-button/radio-button.js";
import "@shoelace-style/shoelace/dist/components/radio-group/radio-group.js";
import { $, on, post } from "../kit/browser.js";

on("click", "#show-cart", () => $("sl-drawer").show());
on("submit", "[data-sku]", async (form, event) => {
  event.preventDefault();
  $("sl-drawer").innerHTML = await post(
    "/api/cart",
    { sku: form.dataset.sku, scale: $("sl-radio-group").value },
    "PATCH",
  );
  $("sl-drawer").show();
});
