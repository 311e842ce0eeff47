import { $, get, on } from "../kit/browser.js";

if ($("#buy"))
  get("/api/varianter").then(
    (sizes) => $("#buy select").append(...sizes.map((size) => new Option(size))),
    () => {
      $("#feil").textContent = "Kunne ikke hente størrelser.";
    },
  );
on("change", "#buy select", (select) => {
  $("#buy button").disabled = !select.value;
});
