import { Offcanvas } from "bootstrap";
import { $, answered, on, post } from "../kit/browser.js";

on("click", ".klaro .cm-btn", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".offcanvas-body").innerHTML = await post("/checkout/line-item/add", form);
  Offcanvas.getOrCreateInstance(".offcanvas").show();
});
