import { Offcanvas } from "bootstrap";
import * as klaro from "klaro";
import { $, answered, on, post } from "../kit/browser.js";

klaro.setup({
  lang: "de",
  acceptAll: true,
  services: [{ name: "statistik", title: "Statistik", purposes: ["analytics"] }],
});
on("click", ".klaro .cm-btn", () => answered("cookies"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $(".offcanvas-body").innerHTML = await post(form.action, form);
  Offcanvas.getOrCreateInstance(".offcanvas").show();
});
