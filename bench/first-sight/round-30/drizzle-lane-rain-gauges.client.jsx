import { $, get } from "../kit/browser.js";

get("/api/products").then((products) => {
  $("#products").innerHTML = products.map((p) => `<a href="/products/${p.id}">${p.name}</a>`).join("");
});
