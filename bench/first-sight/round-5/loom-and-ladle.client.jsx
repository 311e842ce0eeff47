import { $, get } from "../kit/browser.js";

if ($("#hits"))
  get("/api/search").catch(() => {
    $("#hits").textContent = "We could not load the products.";
  });
