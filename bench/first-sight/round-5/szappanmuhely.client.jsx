import { $, get, on } from "../kit/browser.js";

on("click", "#penztar", async () => {
  $(".modal-content").innerHTML = await get("/penztar/urlap");
  new bootstrap.Modal(".modal").show();
});
