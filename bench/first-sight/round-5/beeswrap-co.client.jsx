import { $, on, post } from "../kit/browser.js";

on("click", "#go", () =>
  post("/api/checkout-session").then(
    (r) => location.assign(r.url),
    () => {
      $("#problem").textContent = "Something went wrong. Please try again later.";
    },
  ),
);
