import { $, on, post } from "../kit/browser.js";

on("click", "#actionBuy, #actionCart", async (link) => {
  if (!$("[name=color]").value) return alert("필수 옵션을 선택해주세요.");
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  if (link.id === "actionBuy") location.assign("/member/login.html?noMemberOrder");
  else if (confirm("장바구니에 상품이 담겼습니다. 장바구니로 이동하시겠습니까?")) location.assign("/order/basket.html");
});
