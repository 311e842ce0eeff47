const PRESS_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];
let expected: { element: Element; isOnTarget(hit: Element): boolean } | null = null;
let missed = false;

/** Says which element our next click is meant for. */
export function expectLanding(element: Element, isOnTarget: (hit: Element) => boolean): void {
  expected = { element, isOnTarget };
  missed = false;
}

export function hasMissed(): boolean {
  return missed;
}

/** What opens on the press may cover its own button, so a release has missed only when the button has moved away. */
function hasMovedFrom(element: Element, { clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  return width > 0 && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

function check(event: Event): void {
  if (!expected || !event.isTrusted || !(event instanceof MouseEvent)) return;
  const [hit] = event.composedPath();
  const isOnTarget = hit instanceof Element && expected.isOnTarget(hit);
  if (event.type === "pointerdown") missed = !isOnTarget;
  if (event.type === "pointerup") missed ||= !isOnTarget && hasMovedFrom(expected.element, event);
  if (event.type === "click") expected = null;
  if (!missed) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** The page may shift between our aim and our click. A click that would hit something else never reaches the page. */
export function guardLanding(): void {
  for (const type of PRESS_EVENTS) window.addEventListener(type, check, true);
}
