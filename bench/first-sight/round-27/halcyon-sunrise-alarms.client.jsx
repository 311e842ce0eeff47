import { $, get } from "../kit/browser.js";

if ($("#hits"))
  get("/api/search?index=products").then(
    (hits) => {
      $("#hits").innerHTML = hits.map((hit) => `<a href="/products/${hit.id}">${hit.name}</a>`).join("");
    },
    () => {
      $("#hits").textContent = "We couldn't load products. Please try again later.";
    },
  );
