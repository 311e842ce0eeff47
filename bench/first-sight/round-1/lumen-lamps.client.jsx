import "@shoelace-style/shoelace/dist/themes/light.css";
import "@shoelace-style/shoelace/dist/shoelace.js";
import { $, on, post } from "../kit/browser.js";

on("click", "#open", () => $("sl-drawer").show());
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("sl-drawer").innerHTML = await post("/x/lines", form);
  $("sl-drawer").show();
});
