import { on, post } from "../kit/browser.js";

on("click", "[wire\\:click]", async (button) => {
  const reply = await post("/livewire/update", {
    components: [
      {
        snapshot: '{"memo":{"name":"basket"}}',
        updates: {},
        calls: [{ method: button.getAttribute("wire:click"), params: [] }],
      },
    ],
  });
  button.parentElement.innerHTML = reply.components[0].effects.html;
});
