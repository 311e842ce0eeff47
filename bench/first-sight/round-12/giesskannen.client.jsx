import { $ } from "../kit/browser.js";

if ($("#buy"))
  $("#variant-select").addEventListener("change", () => {
    $("#buy button").disabled = false;
  });
