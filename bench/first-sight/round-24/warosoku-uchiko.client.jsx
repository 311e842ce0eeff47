import { on, post } from "../kit/browser.js";

on("submit", "#buy", async (form, event) => {
  event.preventDefault();
  await post(form.action, form);
  const modal = new window.tingle.modal({ footer: true, closeLabel: "閉じる" });
  modal.setContent("カートに追加しました。");
  modal.addFooterBtn("お買い物を続ける", "tingle-btn tingle-btn--default", () => modal.close());
  modal.addFooterBtn("カートへ進む", "tingle-btn tingle-btn--primary", () => location.assign("/cart"));
  modal.open();
});
