import Alpine from "alpinejs";
import { setup } from "klaro";
import { answered, on } from "../kit/browser.js";

Alpine.start();
setup({ lang: "nl", acceptAll: true, services: [{ name: "statistiek", purposes: ["analytics"] }] });
on("click", ".klaro .cm-btn", () => answered("cookies"));
