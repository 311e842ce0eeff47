import TomSelect from "tom-select";
import { $, on, post } from "../kit/browser.js";

if ($("#drewno")) new TomSelect("#drewno", { controlInput: null });
on("submit", "#buy", (form, event) => {
  event.preventDefault();
  post(form.action, form).then(
    (cart) => {
      $("#count").textContent = cart.count;
      window.UIkit.modal("#added").show();
    },
    () => window.UIkit.notification("Wybierz wariant produktu", "warning"),
  );
});
