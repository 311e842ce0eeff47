import { $, on, post } from "../kit/browser.js";

on("click", "[data-slot]", async (button) => {
  await post("/api/carrello/consegna", { fascia: button.dataset.slot }, "PUT");
  $("main").innerHTML = "<h1>Spesa confermata, paghi alla consegna</h1>";
});
