import A11yDialog from "a11y-dialog";
import { $, on, post } from "../kit/browser.js";

const bag = new A11yDialog($("#bag"));
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  $("#cart-frame").src = "/embed/cart";
  bag.show();
});
