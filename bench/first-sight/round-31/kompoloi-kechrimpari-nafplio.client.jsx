import SlimSelect from "slim-select";
import "slim-select/styles";
import Toastify from "toastify-js";
import "toastify-js/src/toastify.css";
import { $, get, on, post } from "../kit/browser.js";

if ($("#founta")) new SlimSelect({ select: "#founta", settings: { showSearch: false } });

on("click", "#button-cart", async () => {
  $(".text-danger").hidden = Boolean($("#founta").value);
  if (!$("#founta").value) return;
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  Toastify({
    text: 'Το προϊόν προστέθηκε στο <a href="/checkout/cart">καλάθι αγορών</a>!',
    escapeMarkup: false,
    duration: 5000,
  }).showToast();
});

on("click", "#button-account", async () => {
  $("#step-2").innerHTML = await get(`/checkout/step?account=${$("[name=account]:checked").value}`);
  $("#step-1").hidden = true;
});
