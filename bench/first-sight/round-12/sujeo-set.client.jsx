import { $, on, post } from "../kit/browser.js";

const onAdd = (done, failed = (error) => alert(error.message)) =>
  on("submit", "#buy", (form, event) => {
    event.preventDefault();
    post(form.action, form).then(done, failed);
  });

onAdd((cart) => {
  $("#count").textContent = cart.count;
  if (confirm("장바구니에 담았습니다. 지금 확인하시겠습니까?")) location.assign("/order/basket.html");
});
