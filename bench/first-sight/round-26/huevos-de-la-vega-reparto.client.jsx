import { $, on, post } from "../kit/browser.js";

on("click", "#seguir", async (_, event) => {
  event.preventDefault();
  const { numero } = await post("/api/pedido", { estado: "cerrado" }, "PUT");
  $("main").innerHTML = `<h1>Pedido confirmado n.º ${numero}</h1>`;
});
