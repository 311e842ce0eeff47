import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  $("#mini").innerHTML = await post(f.action, f);
  new bootstrap.Offcanvas("#mini").show();
});
