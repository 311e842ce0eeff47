import { $, on, post } from "../kit/browser.js";

const panel = window.M.Sidenav.init($("#cesto"), { edge: "right" });
on("click", "[data-id]", async ({ dataset }) => {
  $("#cesto").innerHTML = await post("/cart/add", { id: dataset.id });
  panel.open();
});
