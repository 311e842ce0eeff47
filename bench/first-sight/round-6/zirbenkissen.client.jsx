import * as Klaro from "klaro";
import { answered } from "../kit/browser.js";

const config = { lang: "de", acceptAll: true, services: [{ name: "matomo", purposes: ["analytics"] }] };
Klaro.setup(config);
Klaro.getManager(config).watch({ update: (_, event) => event === "saveConsents" && answered("cookies") });
