import { $, on, post } from "../kit/browser.js";

on("click", "#cassa", async () => {
  const { isConfirmed } = await window.Swal.fire({
    title: "Ritiro al banco",
    text: "Pronto in dieci minuti.",
    confirmButtonText: "Continua",
    showCancelButton: true,
    cancelButtonText: "Indietro",
  });
  if (isConfirmed) $("main").innerHTML = `<h1>Ordine #${(await post("/api/ritiro")).number} in preparazione</h1>`;
});
