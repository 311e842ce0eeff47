import { $, on, post } from "../kit/browser.js";

on("click", "#go", async () => {
  $("main").innerHTML =
    `<h1>Abruf #${(await post("/rest/V1/carts/mine/erp-sync", { costCenter: "4100" })).beleg} ist gebucht</h1>`;
});
