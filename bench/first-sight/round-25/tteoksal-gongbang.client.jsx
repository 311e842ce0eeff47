import { $, on, post } from "../kit/browser.js";

let wood;
on("change", "#wood", (select) => {
  wood = select.value;
  select.value = "";
  $("#chosen").innerHTML = `<p>${wood} <input id="quantity" value="1" size="2" aria-label="수량"></p>`;
});
on("click", "#actionCart, #actionBuy", async (link) => {
  if (!wood) return alert("필수 옵션을 선택해주세요.");
  $("#count").textContent = (
    await post("/cart/add", { id: $("#wood").dataset.product, wood, quantity: $("#quantity").value })
  ).count;
  if (link.id === "actionBuy") location.assign("/member/login.html?noMember=1");
  else $("#layer").hidden = false;
});
