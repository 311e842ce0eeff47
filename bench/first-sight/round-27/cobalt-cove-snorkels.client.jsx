import { $, on, post } from "../kit/browser.js";

on("click", "#go", async (button) => {
  button.disabled = true;
  try {
    location.assign((await post("/api/checkout-sessions")).url);
  } catch {
    $("#problem").textContent = "Checkout is temporarily unavailable. Please try again.";
  }
  button.disabled = false;
});
