import Swal from "sweetalert2";
import { $, on, post } from "../kit/browser.js";

let size;
on("click", "#popup a", () => $("#popup").remove());
on("change", "#option1", (select) => {
  size = select.value;
  select.value = "*";
  $("#chosen").innerHTML =
    `<p>${$("h1").textContent} - ${size} <input id="quantity" value="1" size="2" aria-label="수량"></p>`;
});
on("click", "#basket, #direct", async (link) => {
  if (!size) return alert("필수 옵션을 선택해 주세요.");
  $("#count").textContent = (
    await post("/cart/add", { id: $("#option1").dataset.product, size, quantity: $("#quantity").value })
  ).count;
  if (link.id === "direct") return location.assign("/member/login.html?noMember=1");
  const { isConfirmed } = await Swal.fire({
    text: "장바구니에 상품이 담겼습니다.",
    showCancelButton: true,
    confirmButtonText: "장바구니 이동",
    cancelButtonText: "쇼핑계속하기",
  });
  if (isConfirmed) location.assign("/order/basket.html");
});
