import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/badge/badge.js";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/card/card.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/input/input.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";
import { $, on, post } from "../kit/browser.js";

on("click", "#cart", () => $("sl-drawer").show());
on("submit", "#kit", async (form, event) => {
  event.preventDefault();
  const cart = await post(form.action, form);
  $("#rows").innerHTML = cart.html;
  $("sl-badge").textContent = cart.count;
  $("sl-drawer").show();
});
