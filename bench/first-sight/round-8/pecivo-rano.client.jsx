import { $, on, post } from "../kit/browser.js";

on("click", "#hotovo", async () => {
  const { components } = await post("/livewire/update", {
    _token: "x7Hs",
    components: [{ snapshot: '{"memo":{"name":"kosik"}}', calls: [{ method: "save", params: [] }] }],
  });
  $("main").innerHTML = components[0].effects.html;
});
