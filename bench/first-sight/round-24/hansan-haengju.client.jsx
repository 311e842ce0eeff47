import { $, on, post } from "../kit/browser.js";

on("change", "#option1", (select) => {
  $("#picked").hidden = !select.value;
  $("#picked span").textContent = select.value;
});
on("click", "#basket, #direct", async (link) => {
  if (!$("#option1").value) return alert("필수 옵션을 선택해주세요.");
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  if (link.id === "direct") location.assign("/member/login.html");
  else $("#layer").hidden = false;
});
