import { $, on } from "../kit/browser.js";

on("change", "#choice", (choice) => {
  $("#buy button").disabled = !window.productJson.variants.some((v) => v.title === choice.value);
});
