import { on, post } from "../kit/browser.js";

on("submit", "#buy", (form, event) => {
  event.preventDefault();
  post("/cart/add", form).then(
    () => location.assign("/cart"),
    () => window.Swal.fire("Errore", "Impossibile aggiungere il prodotto al carrello.", "error"),
  );
});
