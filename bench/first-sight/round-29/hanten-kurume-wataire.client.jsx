import MicroModal from "micromodal";
import { $, on, post } from "../kit/browser.js";

on("change", "[name=classcategory_id1]", (select) => {
  $("[name=classcategory_id2]").replaceChildren(
    new Option("選択してください", ""),
    ...(select.value ? ["M", "L"] : []).map((size) => new Option(size)),
  );
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  MicroModal.show("added");
});
