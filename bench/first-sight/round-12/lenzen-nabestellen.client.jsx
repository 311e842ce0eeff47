import { $, post } from "../kit/browser.js";

if ($("#stand"))
  post("/api/checkout/express", { mandate: "default" }).then(() => {
    $("#stand").textContent = "Gelukt! Je lenzen zijn onderweg.";
  });
