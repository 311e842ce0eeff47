import { $, on, post } from "../kit/browser.js";

let size;
on("change", "#option1", (select) => {
  size = select.value;
  $("#totalProducts").innerHTML = `<p>${size} <input id="qty" value="1" size="2" aria-label="수량"></p>`;
  select.value = "*";
});
on("click", ".action a", async (link) => {
  if (!size) return alert("필수 옵션을 선택해 주세요.");
  const cart = await post("/cart/add", { id: link.parentNode.dataset.id, size, quantity: $("#qty").value });
  $("#count").textContent = cart.count;
  if (link.id === "actionBuy") location.assign("/member/login.html");
  else $("#confirmLayer").hidden = false;
});
