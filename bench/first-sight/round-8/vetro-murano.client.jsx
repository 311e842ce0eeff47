import { $, post } from "../kit/browser.js";

const { jQuery } = window;
jQuery("#colore")
  .select2({ width: 220 })
  .on("change", async ({ target }) => {
    $("#buy button").disabled = true;
    $("#stock").textContent = (await post("/ajax/get_variation", { colore: target.value })).availability;
    $("#buy button").disabled = !target.value;
  });
