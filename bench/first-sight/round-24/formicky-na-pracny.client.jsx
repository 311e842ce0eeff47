import { Notyf } from "notyf";
import TomSelect from "tom-select";
import { $, on, post } from "../kit/browser.js";
import "notyf/notyf.min.css";

const notyf = new Notyf();
if ($("#baleni")) new TomSelect("#baleni", { controlInput: null });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    $("#count").textContent = (await post(form.action, form)).count;
    notyf.success("Zboží bylo vloženo do košíku");
  } catch {
    notyf.error("Nejprve zvolte variantu");
  }
});
