import Swal from "sweetalert2";
import { $, on } from "../kit/browser.js";

on("click", "#procedi", async () => {
  const { isConfirmed } = await Swal.fire({
    text: "Consegna con il giro di giovedì.",
    showCancelButton: true,
    confirmButtonText: "Continua",
    cancelButtonText: "Indietro",
  });
  if (isConfirmed) $("#invio").submit();
});
