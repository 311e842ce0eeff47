import { $, on } from "../kit/browser.js";

on("click", ".variable-item", (item) => {
  $(".selected")?.classList.remove("selected");
  item.classList.add("selected");
  $("#color").value = item.dataset.value;
  $("#buy button").className = "";
});
on("click", "#buy .disabled", (_, event) => {
  event.preventDefault();
  alert("Моля, изберете опции на продукта.");
});
