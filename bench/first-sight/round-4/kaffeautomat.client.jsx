import { on } from "../kit/browser.js";

on("click", "#videre", (a, e) => {
  e.preventDefault();
  navigator.sendBeacon("/api/rekvisition");
  setTimeout(() => location.assign(a.href), 400);
});
