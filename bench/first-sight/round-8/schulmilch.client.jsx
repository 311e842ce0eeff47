import { $, on, post } from "../kit/browser.js";

on("click", "#kasse", async (_, event) => {
  event.preventDefault();
  const { saldo } = await post("/ajax.php", { aktion: "buchen" });
  $("main").innerHTML = `<h1>Gebucht. Neues Guthaben: ${saldo} €</h1>`;
});
