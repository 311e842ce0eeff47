import { $ } from "../kit/browser.js";

if ($("#autoship") && navigator.sendBeacon("/members/sync")) $("#autoship").textContent = "Your refill is on its way.";
