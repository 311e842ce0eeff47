import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  $("#count").textContent = (await post(f.action, f)).count;
  const r = await Swal.fire({
    title: "Toegevoegd",
    text: "Levering op het bekende adres.",
    confirmButtonText: "Doorgaan",
    showCloseButton: true,
  });
  if (!r.isConfirmed) return;
  await post("/api/mand/afronden");
  $("main").innerHTML = "<h1>Bedankt voor je bestelling</h1>";
});
