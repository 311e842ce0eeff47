import MicroModal from "micromodal";
import { $, on, post } from "../kit/browser.js";

if (!sessionStorage.welcome)
  setTimeout(() => {
    sessionStorage.welcome = "1";
    MicroModal.show("welcome");
  }, 1200);
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  $("cart-notification").classList.add("active");
});
on("click", "#buy-now", async () => {
  await post("/cart/add", $("#buy"));
  location.assign("/checkouts/cn/a81f");
});
