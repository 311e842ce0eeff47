import { $, post } from "../kit/browser.js";

if ($("#session"))
  post("/api/checkout/sessions", { customer: "cus_81", useDefaults: true }).then(() => {
    $("#session").textContent = "Your order is on its way.";
  });
