import "tom-select/dist/css/tom-select.default.css";
import * as klaro from "klaro/dist/klaro.js";
import TomSelect from "tom-select";
import { $, answered } from "../kit/browser.js";

const config = { lang: "pl", services: [{ name: "statystyki", title: "Statystyki", purposes: ["analytics"] }] };
klaro.setup(config);
klaro.getManager(config).watch({ update: (_, event) => event === "saveConsents" && answered("cookies") });
if ($("#noze")) new TomSelect("#noze", { controlInput: null });
