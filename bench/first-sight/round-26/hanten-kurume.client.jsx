import MicroModal from "micromodal";
import { $, on, post } from "../kit/browser.js";

on("change", "[name=color]", ({ value }) => {
  $("[name=size]").replaceChildren(
    new Option("選択してください", ""),
    ...(value ? ["M", "L"] : []).map((size) => new Option(size, size)),
  );
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  MicroModal.show("added");
});
