import { $, on, post } from "../kit/browser.js";

on("click", "#ok", async () => {
  const { Nummer } = await post("/odata/v4/Belege/5512", { Status: "FREIGEGEBEN" }, "PATCH");
  $("main").innerHTML = `<h1>Auftrag ${Nummer} angelegt</h1>`;
});
