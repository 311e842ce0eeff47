import { $, on, post } from "../kit/browser.js";

on("change", "[name=option1]", (select) => {
  if (select.selectedOptions[0].text.includes("품절")) {
    alert("품절된 상품은 구매가 불가능합니다.");
    select.value = "*";
  }
  $("#totalProducts").textContent = select.value === "*" ? "" : `${$("h1").textContent} - ${select.value} (1개)`;
});
on("click", "#actionCart, #actionBuy", async (link) => {
  if ($("[name=option1]").value === "*") return alert("필수 옵션을 선택해주세요.");
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  if (link.id === "actionBuy") location.assign("/member/login.html?noMember=1");
  else $("#confirmLayer").hidden = false;
});
