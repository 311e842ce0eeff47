import { $, post } from "../kit/browser.js";

if ($("#state")?.dataset.due === "0")
  post("/checkout/free").then(({ number }) => {
    $("#state").textContent = `Order ${number} is ready to download.`;
  });
