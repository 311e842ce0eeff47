import { $, on, post } from "../kit/browser.js";

on("click", "#go", async () => {
  $("#panier").innerHTML = (
    await post("/livewire/update", { components: [{ calls: [{ method: "valider", params: [] }] }] })
  ).html;
});
