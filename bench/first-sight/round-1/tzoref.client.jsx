import MicroModal from "micromodal";
import { $ } from "../kit/browser.js";

if ($("#club")) setTimeout(() => MicroModal.show("club", { disableScroll: true }), 800);
