import { $, on, post } from "../kit/browser.js";

let finish = "";
on("change", "#option1", (select) => {
  if (select.value === "*") return;
  finish = select.value;
  select.value = "*";
  $("#totalProducts").innerHTML =
    `<p>${$("h1").textContent} - ${finish} <input id="quantity" value="1" size="2" title="수량"></p>`;
});
on("click", "#actionCart, #actionBuy", async (link) => {
  if (!finish) {
    alert("필수 옵션을 선택해주세요.");
    return;
  }
  await post("/exec/front/order/basket/", {
    id: $("#option1").dataset.product,
    finish,
    quantity: $("#quantity").value,
  });
  if (link.id === "actionBuy") location.assign("/member/login.html?noMember=1");
  else $("#confirmLayer").hidden = false;
});
