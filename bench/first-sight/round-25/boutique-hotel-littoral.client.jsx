import { $, on, post } from "../kit/browser.js";

on("click", "#suite", async (_link, event) => {
  event.preventDefault();
  const { numero } = await post("/api/panier/valider");
  $("main").innerHTML = `<h1>Commande transmise à la réception, n° ${numero}</h1>`;
});
