import { $, on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  $("#count").textContent = (await post("/cart/add", form)).count;
  const modal = new window.tingle.modal({ footer: true, closeLabel: "閉じる" });
  modal.setContent(`<p>カートに追加しました。</p><a href="/cart">カートへ進む</a>`);
  modal.addFooterBtn("お買い物を続ける", "tingle-btn", () => modal.close());
  modal.open();
});
