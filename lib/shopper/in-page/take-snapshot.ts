import type { SentSnapshot, SnapshotElement } from "../view/snapshot";
import { digest, readActivity } from "./activity";
import { currentRevision, hasChangedAttributes, hasChangedInside, observeChanges, watchChanges } from "./changes";
import { composedChildren, documentId, idOf, shadowRootOf } from "./composed-tree";
import { describeElement, describeLook } from "./describe";
import { inputCount } from "./input";
import { findRepeats } from "./repeats";
import { judgeSight, OPEN_PAGE, type Surroundings } from "./sight";

const MAX_NODES = 90_000;
const MAX_DEPTH = 250;
const SKIPPED_TAGS = new Set(["style", "noscript", "template", "source", "path", "defs", "symbol"]);

interface Inherited {
  around: Surroundings;
  absent: boolean;
  cursor: string;
  depth: number;
  /** An ancestor's attributes changed, and so may any style below it. */
  restyled: boolean;
}

/** What the caller holds of a part of the page that was out of the window. */
interface Sent {
  shape: string;
  x: number;
  y: number;
  size: number;
  /** Some of it was hidden, and a changed ancestor may have brought that out. */
  hides: boolean;
}

interface Taking {
  nodes: SentSnapshot["nodes"];
  /** The count of changes at the look that the caller holds; null when it holds none. */
  since: number | null;
  size: number;
  floating: number;
  hidden: number;
  window: { x: number; y: number; height: number };
  repeats: ReadonlySet<Element>;
}

let sent = new WeakMap<Element, Sent>();
let last = { name: "", state: "", fields: "", changes: 0 };
let looks = 0;

function collectChildren(element: Element, index: number, within: Inherited, taking: Taking): void {
  const root = shadowRootOf(element);
  if (root) observeChanges(root);
  const isFolded = element instanceof HTMLDetailsElement && !element.open;
  let followsRepeat = false;
  for (const child of composedChildren(element)) {
    if (child instanceof Element) {
      followsRepeat = taking.repeats.has(child);
      if (followsRepeat) continue;
      collect(child, index, isFolded && child.localName !== "summary" ? { ...within, absent: true } : within, taking);
    } else if (child instanceof Text && !(followsRepeat && child.data.trim() === "")) {
      taking.nodes.push({ parent: index, text: child.data.trim() === "" ? " " : child.data });
      taking.size += 1;
    }
  }
}

function collect(element: Element, parent: number, inherited: Inherited, taking: Taking): void {
  const tag = element.localName;
  if (SKIPPED_TAGS.has(tag) || taking.size >= MAX_NODES || inherited.depth > MAX_DEPTH) return;
  const style = inherited.absent ? null : getComputedStyle(element);
  const rect = !style || style.display === "none" ? null : element.getBoundingClientRect();
  const seen = style && rect && judgeSight(element, style, rect, inherited.around);
  const [x, y] = rect ? [Math.round(rect.x + taking.window.x), Math.round(rect.y + taking.window.y)] : [0, 0];
  const [width, height] = [Math.round(rect?.width ?? 0), Math.round(rect?.height ?? 0)];
  const sight = seen?.sight ?? "absent";
  const isOutOfWindow = !rect || (height > 0 && (rect.bottom < 0 || rect.top > taking.window.height));
  const shape = `${sight} ${width} ${height}`;
  const restyled = inherited.restyled || hasChangedAttributes(element, taking.since ?? 0);
  const held = isOutOfWindow && taking.since !== null ? sent.get(element) : undefined;
  if (held?.shape === shape && !hasChangedInside(element, taking.since ?? 0) && !(rect && restyled && held.hides)) {
    taking.nodes.push({ parent, same: idOf(element), dx: x - held.x, dy: y - held.y });
    // What lies inside has moved with it, which the records of those parts do not know.
    if (x !== held.x || y !== held.y) for (const inner of element.querySelectorAll("*")) sent.delete(inner);
    Object.assign(held, { x, y });
    taking.size += held.size;
    taking.hidden += Number(held.hides);
    return;
  }
  const node: SnapshotElement = describeElement(element, parent, sight);
  if (style && rect)
    describeLook(element, style, inherited.cursor, Object.assign(node, { box: { x, y, width, height } }));
  const { size, floating, hidden } = taking;
  taking.size += 1;
  taking.floating += Number(rect ? node.floats === true : style?.position === "fixed");
  taking.hidden += Number(sight !== "shown");
  const index = taking.nodes.push(node) - 1;
  if (tag !== "script" || /ld\+json/i.test(node.attributes.type ?? "")) {
    const cursor = rect && style ? style.cursor : inherited.cursor;
    const within = { around: seen?.within ?? inherited.around, absent: !rect, cursor, restyled };
    collectChildren(element, index, { ...within, depth: inherited.depth + 1 }, taking);
  }
  if (isOutOfWindow && element.firstElementChild && (!rect || taking.floating === floating)) {
    sent.set(element, { shape, x, y, size: taking.size - size, hides: taking.hidden > hidden });
  } else sent.delete(element);
}

/** A script can set a field with no trace in the page's tree. */
function fieldsDigest(): string {
  const fields = document.querySelectorAll<HTMLInputElement>("input, select, textarea");
  return digest([...fields].map(({ value, checked }) => `${value.slice(0, 40)}${checked}`).join());
}

/** The page, less what the caller already holds from the look of this name. `nodes` is empty when nothing changed. */
export function takeSnapshot(heldName: string): SentSnapshot {
  const fields = fieldsDigest();
  const root = document.documentElement;
  const state = [currentRevision(), inputCount(), scrollX, scrollY, root?.scrollHeight, fields].join();
  const isHeld = heldName === last.name;
  const isSame = isHeld && state === last.state;
  if (!isHeld || fields !== last.fields) sent = new WeakMap();
  const window = { x: scrollX, y: scrollY, height: innerHeight };
  const repeats = isSame ? new Set<Element>() : findRepeats();
  const since = isHeld ? last.changes : null;
  const taking: Taking = { nodes: [], since, size: 0, floating: 0, hidden: 0, window, repeats };
  if (root && !isSame) {
    collect(root, -1, { around: OPEN_PAGE, absent: false, cursor: "auto", depth: 0, restyled: false }, taking);
    looks += 1;
    last = { name: `${documentId} ${looks}`, state, fields, changes: watchChanges() };
  }
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return {
    name: root ? last.name : "",
    url: location.href,
    baseUrl: document.baseURI,
    characterSet: document.characterSet,
    domReadyMs: navigation?.domContentLoadedEventStart ?? 0,
    scroll: { x: scrollX, y: scrollY },
    window: { width: innerWidth, height: innerHeight },
    isCutShort: taking.size >= MAX_NODES,
    activity: readActivity(0, 0),
    nodes: taking.nodes,
  };
}
