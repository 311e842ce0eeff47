import { $, on, post } from "../kit/browser.js";

on("change", "#color", ({ value }) => {
  $("#row").textContent = value && `${$("h1").textContent} - ${value} 1개`;
});
on("click", "#basket, #now", async ({ id }) => {
  if (!$("#color").value) return alert("필수 옵션을 선택해주세요.");
  await post($("#buy").action, $("#buy"));
  if (id === "now") location.assign("/order/orderform.html");
  else $("#layer").hidden = false;
});
