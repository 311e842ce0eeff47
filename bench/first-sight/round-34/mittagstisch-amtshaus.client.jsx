import { $, on, post } from "../kit/browser.js";

on("click", "#weiter", async () => {
  const { nummer } = await post("/api/schritt", { schritt: 2 });
  $("main").innerHTML = `<h1>Bestellung aufgenommen</h1><p>Ihre Abholnummer: ${nummer}</p>`;
});
