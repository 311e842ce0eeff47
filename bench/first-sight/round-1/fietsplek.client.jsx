import "choices.js/public/assets/styles/choices.css";
import Choices from "choices.js";
import { getManager, setup } from "klaro";
import { $, answered } from "../kit/browser.js";

const config = {
  lang: "nl",
  mustConsent: true,
  acceptAll: true,
  services: [{ name: "statistieken", purposes: ["analytics"] }],
};
setup(config);
getManager(config).watch({ update: (_, event) => event === "saveConsents" && answered("cookies") });
if ($("#kleur")) new Choices("#kleur", { searchEnabled: false, shouldSort: false, itemSelectText: "" });
