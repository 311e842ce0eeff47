import { noteChange, noteChangeIn } from "./changes";
import { shadowRootOf } from "./composed-tree";

const ACTIVATING = new Set(["click", "mousedown", "mouseup", "pointerdown", "pointerup", "submit"]);
const listening = new WeakSet<EventTarget>();

export function trackListeners(): void {
  const addEventListener = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (
    this: EventTarget | undefined,
    ...args: Parameters<EventTarget["addEventListener"]>
  ): void {
    const target = this ?? window;
    if (ACTIVATING.has(args[0]) && !listening.has(target)) {
      listening.add(target);
      if (target instanceof Element) noteChangeIn(target);
      noteChange();
    }
    addEventListener.apply(target, args);
  };
}

/** Frameworks that listen once at the root keep each element's handlers on the element. */
function hasFrameworkHandler(element: Element): boolean {
  return Object.keys(element).some((key) => {
    if (key === "__click" || key === "$$click") return true;
    if (!key.startsWith("__reactProps$") && !key.startsWith("__reactEventHandlers$")) return false;
    const props: Record<string, unknown> | null = Reflect.get(element, key);
    return Boolean(props?.onClick ?? props?.onSubmit ?? props?.onMouseDown ?? props?.onPointerDown);
  });
}

export function listens(element: Element): boolean {
  if (element === document.documentElement && (listening.has(document) || listening.has(window))) return true;
  if (listening.has(element) || listening.has(shadowRootOf(element) ?? element)) return true;
  return (
    (element instanceof HTMLElement && Boolean(element.onclick ?? element.onsubmit)) || hasFrameworkHandler(element)
  );
}
