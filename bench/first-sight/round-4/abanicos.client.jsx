import { $, on } from "../kit/browser.js";

on("click", ".muestra", (el) => {
  $(".activa")?.classList.remove("activa");
  el.classList.add("activa");
  $("[name=color]").value = el.dataset.v;
});
