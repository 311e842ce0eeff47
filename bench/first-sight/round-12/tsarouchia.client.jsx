import * as Klaro from "klaro";
import { answered, on } from "../kit/browser.js";

Klaro.setup({ lang: "el", services: [{ name: "matomo", purposes: ["analytics"] }] });
on("click", ".cookie-notice button", () => answered("cookies"));
