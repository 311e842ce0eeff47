import { $, on, post } from "../kit/browser.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#add").loading = true;
  const { count, html } = await post("/cart/add", form);
  $("#add").loading = false;
  $("#count").textContent = count;
  $("#lines").innerHTML = html;
  $("sl-drawer").show();
});
