import { lastPressBeganAt } from "./input";
import { now } from "./natives";
import { runningTimerOrigin } from "./timers";

const CLICK_WINDOW_MS = 15_000;
let aimedAt = 0;

export function expectOurClick(): void {
  aimedAt = now();
}

/** What a timer opens is no answer to our click when it was set before that click. */
function followsOurClick(): boolean {
  const pressedAt = lastPressBeganAt();
  return now() - aimedAt < CLICK_WINDOW_MS && pressedAt >= aimedAt && (runningTimerOrigin() ?? pressedAt) >= pressedAt;
}

function opensNewTab(target: string): boolean {
  if (target === "" || /^_(self|top|parent)$/i.test(target)) return false;
  return ![...document.querySelectorAll("iframe, frame")].some((frame) => frame.getAttribute("name") === target);
}

function retarget(element: EventTarget): void {
  if (!followsOurClick() || !(element instanceof HTMLAnchorElement || element instanceof HTMLFormElement)) return;
  const target = element.getAttribute("target") ?? document.querySelector("base[target]")?.getAttribute("target");
  if (opensNewTab(target ?? "")) element.setAttribute("target", "_top");
}

/** What our click would open in a new tab opens in this one. Pop-ups that we did not ask for are blocked. */
export function keepToOneTab(): void {
  for (const type of ["click", "submit"]) {
    window.addEventListener(type, (event) => event.composedPath().forEach(retarget), true);
  }
  const submit = HTMLFormElement.prototype.submit;
  HTMLFormElement.prototype.submit = function (): void {
    retarget(this);
    submit.call(this);
  };
  const open = window.open.bind(window);
  window.open = (url, target = "_blank"): Window | null => {
    if (!opensNewTab(target || "_blank")) return open(url, target);
    if (!followsOurClick()) return null;
    return url && url !== "about:blank" ? open(url, "_top") : window.top;
  };
}
