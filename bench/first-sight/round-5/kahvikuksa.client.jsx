import "@hotwired/turbo";
import * as Klaro from "klaro";
import { answered, on } from "../kit/browser.js";

Klaro.setup({ lang: "fi", services: [{ name: "matomo", title: "Matomo", purposes: ["analytics"] }] });
on("click", ".klaro .cm-btn", () => answered("cookies"));
