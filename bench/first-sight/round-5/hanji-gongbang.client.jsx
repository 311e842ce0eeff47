import { $, on, post } from "../kit/browser.js";

on("click", ".btnBasket", async (_, e) => {
  e.preventDefault();
  $("#count").textContent = (await post("/cart/add", $("#buy"))).count;
  if (confirm("장바구니에 담았습니다. 이동하시겠습니까?")) location.href = "/order/basket.html";
});
