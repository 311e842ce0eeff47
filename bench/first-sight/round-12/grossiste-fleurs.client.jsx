import { $, on, post } from "../kit/browser.js";

on("click", "#valider", async () => {
  const { result } = await post("/web/dataset/call_kw", {
    jsonrpc: "2.0",
    method: "call",
    params: { model: "sale.order", method: "action_confirm", args: [[1001]] },
  });
  $("main").innerHTML = `<h1>Merci ! Référence ${result}</h1>`;
});
