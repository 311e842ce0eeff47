import "uikit/dist/css/uikit.min.css";
import UIkit from "uikit";
import icons from "uikit/dist/js/uikit-icons";
import { $, on, post } from "../kit/browser.js";

UIkit.use(icons);
async function add(item) {
  $("#count").textContent = (await post("/action/Cart/addCartItem/", item)).count;
  UIkit.modal("#pridano").show();
}
on("submit", "#buy", (form, event) => {
  event.preventDefault();
  add(form);
});
on("click", "#navic", () => add({ id: "pamlsky" }));
