import { $, on, post } from "../kit/browser.js";

on("click", "#weiter", async (_link, event) => {
  event.preventDefault();
  const { number } = await post("/cart/step", { step: 2 });
  $("main").innerHTML = `<h1>Bestellung #${number} ist eingegangen</h1>`;
});
