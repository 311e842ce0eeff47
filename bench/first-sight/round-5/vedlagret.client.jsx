import { $, on, post } from "../kit/browser.js";

on("click", "#kassa", async (_, e) => {
  e.preventDefault();
  await post("/api/cart", { state: "confirmed" }, "PUT");
  $("main").innerHTML = "<h1>Tack för din beställning</h1>";
});
