import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

let color;

on("change", "#product_option_id1", (select) => {
  color = select.value;
  $("#totalProducts").innerHTML =
    `<p>${$("h1").textContent} - ${color} <input id="quantity" value="1" size="2" aria-label="수량"></p>`;
  select.value = "*";
});

on("click", "#basket, #direct", async (link) => {
  if (!color) return Swal.fire({ text: "필수 옵션을 선택해주세요.", confirmButtonText: "확인" });
  await post("/exec/front/order/basket", {
    id: $("#product_option_id1").dataset.product,
    color,
    quantity: $("#quantity").value,
  });
  if (link.id === "direct") return location.assign("/member/login.html?noMember=1");
  const { isConfirmed } = await Swal.fire({
    text: "장바구니에 상품이 정상적으로 담겼습니다.",
    showCancelButton: true,
    confirmButtonText: "장바구니 이동",
    cancelButtonText: "쇼핑 계속하기",
  });
  if (isConfirmed) location.assign("/order/basket.html");
});
