import "tingle.js/dist/tingle.css";
import tingle from "tingle.js";
import { $, get, on, post } from "../kit/browser.js";

const modal = new tingle.modal({ closeLabel: "Закрыть" });
on("click", "[data-sku]", async (button) => {
  const cart = await post("/cart/add", { id: button.dataset.sku });
  Object.assign($("#korzina"), { hidden: false, textContent: `🛒 ${cart.count}` });
});
on("click", "#korzina", async () => {
  modal.setContent(await get("/cart/popup"));
  modal.open();
});
