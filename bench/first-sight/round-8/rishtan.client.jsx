import { $, on, post } from "../kit/browser.js";

on("click", "[data-sku]", async ({ dataset }, event) => {
  event.preventDefault();
  $("dialog > div").innerHTML = await post("/cart/add", { id: dataset.sku });
  $("dialog").showModal();
});
