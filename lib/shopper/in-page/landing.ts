const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];
let isOnTarget: ((hit: Element) => boolean) | null = null;
let landing: "awaited" | "hit" | "missed" = "awaited";

/** Says which element our next click is meant for. */
export function expectLanding(test: ((hit: Element) => boolean) | null): void {
  isOnTarget = test;
  landing = "awaited";
}

export function hasLanded(): boolean {
  return landing === "hit";
}

/** The page may shift between our aim and our click. A click that would hit something else never reaches the page. */
export function guardLanding(): void {
  const check = (event: Event): void => {
    if (!isOnTarget || !event.isTrusted) return;
    const [hit] = event.composedPath();
    if (event.type === "pointerdown") landing = hit instanceof Element && isOnTarget(hit) ? "hit" : "missed";
    if (event.type === "click") isOnTarget = null;
    if (landing !== "missed") return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESS_EVENTS) window.addEventListener(type, check, true);
}
