import { Notyf } from "notyf";
import { $, on } from "../kit/browser.js";
import "notyf/notyf.min.css";

const notyf = new Notyf();
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await fetch(form.action, { method: "POST", body: new FormData(form) });
  $("#count").textContent = Number($("#count").textContent) + 1;
  notyf.success("Artikel wurde in den Warenkorb gelegt");
});
