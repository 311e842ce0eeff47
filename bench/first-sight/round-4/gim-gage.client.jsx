import { on, post } from "../kit/browser.js";
import "@material/web/button/filled-button.js";

on("submit", "#buy", async (f, e) => {
  e.preventDefault();
  await post(f.action, f);
  if (confirm("장바구니에 담았습니다. 이동하시겠습니까?")) location.href = "/order/basket.html";
});
