import "notyf/notyf.min.css";
import { Notyf } from "notyf";
import { $, on, post } from "../kit/browser.js";

const notyf = new Notyf({ position: { x: "left", y: "top" }, duration: 2500 });
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  notyf.success("تمت إضافة المنتج بنجاح");
});
