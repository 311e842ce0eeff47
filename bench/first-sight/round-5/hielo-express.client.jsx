import { $, on, post } from "../kit/browser.js";

on("click", "#seguir", async () => {
  await post("/graphql", { query: "mutation { completeCart { number } }" });
  $("main").innerHTML = "<h1>Pedido confirmado</h1>";
});
