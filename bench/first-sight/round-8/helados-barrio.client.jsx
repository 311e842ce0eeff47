import { $, on } from "../kit/browser.js";

on("click", "#wa", () => {
  navigator.sendBeacon(
    "/macros/s/AKfycbx9/exec",
    new URLSearchParams({ hoja: "Mostrador", detalle: $("main table").textContent }),
  );
  $("main").innerHTML = "<h1>Pedido registrado</h1><p>Escríbenos por WhatsApp cuando salgas a recogerlo.</p>";
});
