import { $, on, post } from "../kit/browser.js";

if ($("[name=cap]")) window.NiceSelect.bind($("[name=cap]"), { placeholder: "Seçiniz" });

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    $("#satirlar").innerHTML = await post(form.action, form);
    window.UIkit.offcanvas("#sepet").show();
  } catch {
    window.UIkit.notification("Lütfen çap seçiniz", "warning");
  }
});
