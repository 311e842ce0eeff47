import { $, on } from "../kit/browser.js";

on("click", ".checkout-button", async (_, event) => {
  event.preventDefault();
  await fetch("/wp-admin/admin-ajax.php", {
    method: "POST",
    body: new URLSearchParams({ action: "noria_pedido_rapido", nonce: "8be2f1" }),
  });
  $("main").innerHTML = "<h1>Tu pedido va en camino</h1>";
});
