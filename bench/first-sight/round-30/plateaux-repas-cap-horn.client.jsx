import { $, on, post } from "../kit/browser.js";

on("click", "#valider", async () => {
  const { numero } = await post("/api/panier/validation");
  $("main").innerHTML = `<h1>Commande transmise n° ${numero}</h1>`;
});
