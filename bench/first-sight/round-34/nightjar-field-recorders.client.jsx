import { $, on, post } from "../kit/browser.js";
import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/components/button/button.js";
import "@shoelace-style/shoelace/dist/components/drawer/drawer.js";
import "@shoelace-style/shoelace/dist/components/option/option.js";
import "@shoelace-style/shoelace/dist/components/select/select.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#bag").innerHTML = await post(form.action, form);
  $("sl-drawer").show();
});
