import { $, on, post } from "../kit/browser.js";

on("click", "#procedi", async () => {
  await post("/rest/it/V1/carts/mine/payment-information", { paymentMethod: { method: "banktransfer" } });
  $("main").innerHTML = "<h1>Grazie per il tuo acquisto!</h1>";
});
