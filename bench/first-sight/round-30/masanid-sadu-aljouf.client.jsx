import { Notyf } from "notyf";
import { $, on, post } from "../kit/browser.js";

const notyf = new Notyf({ position: { x: "right", y: "top" } });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  notyf.success("تمت إضافة المنتج بنجاح");
});
