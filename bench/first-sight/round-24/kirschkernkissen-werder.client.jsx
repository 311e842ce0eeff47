import * as Klaro from "klaro";
import { answered, on } from "../kit/browser.js";

Klaro.setup({
  lang: "de",
  acceptAll: true,
  services: [{ name: "statistik", title: "Statistik", purposes: ["analytics"] }],
});
on("click", ".klaro .cm-btn", () => answered("cookies"));
