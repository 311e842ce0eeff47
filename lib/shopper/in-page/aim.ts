import type { Aim } from "../view/snapshot";
import { composedContains, documentId, elementAt, elementById, idOf, shadowRootOf } from "./composed-tree";
import { expectLanding } from "./landing";
import { nextFrame, now } from "./natives";
import { expectOurClick } from "./one-tab";

const SETTLE_LIMIT_MS = 1200;
const TRIAL_POINTS = [
  [0.5, 0.5],
  [0.2, 0.25],
  [0.8, 0.75],
] as const;

function isMoving(element: Element): boolean {
  return document.getAnimations().some(({ playState, effect }) => {
    if (playState !== "running" || !(effect instanceof KeyframeEffect) || !effect.target) return false;
    return Number.isFinite(effect.getComputedTiming().endTime) && composedContains(effect.target, element);
  });
}

async function untilStill(element: Element): Promise<void> {
  const limit = now() + SETTLE_LIMIT_MS;
  while (isMoving(element) && now() < limit) await nextFrame();
}

/** A link that wraps has a box for each line, and one around floated content has none of its own. */
function pressableRect(element: Element): DOMRect | null {
  const own = [...element.getClientRects()].find((rect) => rect.width > 0 && rect.height > 0);
  return own ?? [...element.children].map(pressableRect).find((rect) => rect !== null) ?? null;
}

function reaches(hit: Element, element: Element): boolean {
  if (composedContains(element, hit) || hit.closest("label")?.control === element) return true;
  if (element instanceof HTMLLabelElement && element.control === hit) return true;
  if (shadowRootOf(hit) && composedContains(hit, element)) return true;
  // A label or a placeholder may lie over a field, inside the field's own frame.
  const frame =
    element instanceof HTMLInputElement && element.type !== "submit" ? element.parentElement?.parentElement : null;
  if (frame && frame.offsetHeight <= 90 && frame.contains(hit) && !hit.closest("a, button, input")) return true;
  // Cards often stretch a second link to the same place over the first.
  return element instanceof HTMLAnchorElement && hit.closest("a")?.href === element.href;
}

/**
 * A page that is wider than a phone is laid out in a larger window than the screen shows. A tap is placed on the screen.
 * Null where the point is off it.
 */
function onScreen({ x, y, box, coveredBy }: Aim): Aim | null {
  if (!visualViewport) return null;
  const { offsetLeft: left, offsetTop: top, width, height } = visualViewport;
  if (x < left || y < top || x >= left + width || y >= top + height) return null;
  return { x: x - left, y: y - top, box: { ...box, x: box.x - left, y: box.y - top }, coveredBy };
}

function aimInPlace(element: Element): Aim | null {
  const rect = pressableRect(element);
  if (!rect) return null;
  const box = { x: rect.x, y: rect.y, width: rect.width, height: rect.height };
  let covered: Aim | null = null;
  for (const [across, down] of TRIAL_POINTS) {
    const x = rect.x + rect.width * across;
    const y = rect.y + rect.height * down;
    const hit = elementAt(x, y);
    const aim = hit && onScreen({ x, y, box, coveredBy: reaches(hit, element) ? null : idOf(hit) });
    if (aim?.coveredBy === null) return aim;
    covered ??= aim;
  }
  return covered;
}

/** Scrolls the element clear of sticky bars where it can. Null when it is gone or cannot be brought into the window. */
export async function aimAt(inDocument: string, id: number): Promise<Aim | null> {
  const element = elementById(inDocument, id);
  if (!element) return null;
  expectOurClick();
  expectLanding(element, (hit) => reaches(hit, element));
  await untilStill(element);
  let aim = window === window.top ? aimInPlace(element) : null;
  for (const block of ["center", "start", "end"] as const) {
    if (aim?.coveredBy === null) break;
    element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    await nextFrame();
    await untilStill(element);
    const tried = aimInPlace(element);
    if (!aim || block === "center" || tried?.coveredBy === null) aim = tried;
  }
  if (aim?.coveredBy === null) return aim;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return aimInPlace(element);
}

/** Carries an aim inside a frame out into this window. */
export function aimThroughFrame(frameId: number, inner: Aim): Aim | null {
  const frame = elementById(documentId, frameId);
  if (!frame) return null;
  expectLanding(frame, () => false);
  const rect = frame.getBoundingClientRect();
  const left = rect.x + frame.clientLeft;
  const top = rect.y + frame.clientTop;
  const hit = elementAt(left + inner.x, top + inner.y);
  if (!hit) return null;
  const box = { ...inner.box, x: left + inner.box.x, y: top + inner.box.y };
  return onScreen({ x: left + inner.x, y: top + inner.y, box, coveredBy: hit === frame ? null : idOf(hit) });
}
