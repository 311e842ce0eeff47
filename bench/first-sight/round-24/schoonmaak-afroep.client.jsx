import { $, on, post } from "../kit/browser.js";

on("click", "#verder", async () => {
  const { nummer } = await post("/api/afroep");
  $("#afroep").textContent = `Bestelling ${nummer} is geplaatst op kostenplaats 4410.`;
});
