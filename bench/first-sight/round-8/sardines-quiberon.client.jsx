import * as Klaro from "klaro";
import { answered } from "../kit/browser.js";

const config = {
  lang: "fr",
  mustConsent: true,
  acceptAll: true,
  services: [{ name: "audience", purposes: ["analytics"] }],
};
Klaro.setup(config);
Klaro.getManager(config).watch({ update: (_, event) => event === "saveConsents" && answered("cookies") });
