import { Notyf } from "notyf";
import SlimSelect from "slim-select";
import { $, on, post } from "../kit/browser.js";
import "notyf/notyf.min.css";
import "slim-select/styles";

const notyf = new Notyf({ position: { x: "center", y: "bottom" } });
if ($("#size")) new SlimSelect({ select: "#size", settings: { showSearch: false } });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  try {
    $("#count").textContent = (await post(form.action, form)).count;
    notyf.success("تمت إضافة المنتج للسلة");
  } catch {
    notyf.error("يرجى اختيار المقاس");
  }
});
