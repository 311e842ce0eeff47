import { $, on, post } from "../kit/browser.js";

on("click", "#get", async (button) => {
  const { license } = await post("/api/library", { id: button.dataset.id });
  $("#result").textContent = `Purchased. Your license is ${license}.`;
});
