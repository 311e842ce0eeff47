import { $, get, on } from "../kit/browser.js";

on("change", "[name=talla]", async () => {
  $("[name=cinta]").innerHTML = await get("/cintas");
  $("[name=cinta]").disabled = false;
});
