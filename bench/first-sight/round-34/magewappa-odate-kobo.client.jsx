import { $, on, post } from "../kit/browser.js";

on("change", "#class1", (first) => {
  $("#class2").replaceChildren(
    new Option("選択してください", ""),
    ...(first.value ? ["白木", "漆塗り"] : []).map((value) => new Option(value)),
  );
});
on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post(form.action, form)).count;
  $(".ec-modal").hidden = false;
});
