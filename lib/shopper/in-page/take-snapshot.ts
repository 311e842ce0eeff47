import type { Snapshot, SnapshotElement } from "../view/snapshot";
import { readActivity } from "./activity";
import { changedAt, observeChanges } from "./changes";
import { composedChildren, idOf } from "./composed-tree";
import { listens } from "./listeners";
import { judgeSight, OPEN_PAGE, type Surroundings } from "./sight";

const MAX_NODES = 60_000;
const MAX_DEPTH = 250;
const SKIPPED_TAGS = new Set(["style", "noscript", "template", "source", "path", "defs", "symbol"]);
const SKIPPED_ATTRIBUTES = /^(style|srcset|sizes|nonce|integrity|d|points|data-rendered.*)$/;
const LONG_ATTRIBUTES = /^(href|src|action|formaction|content|data-product_variations)$/;
const PRESSABLE = "a, button, label, li, input, [role], [tabindex]";

interface Inherited {
  around: Surroundings;
  absent: boolean;
  cursor: string;
  depth: number;
}

function attributesOf(element: Element): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const { name, value } of element.attributes) {
    if (!SKIPPED_ATTRIBUTES.test(name)) attributes[name] = value.slice(0, LONG_ATTRIBUTES.test(name) ? 2048 : 400);
  }
  return attributes;
}

function describeField(element: Element, node: SnapshotElement): void {
  if (element instanceof HTMLOptionElement) node.checked = element.selected;
  else if (element instanceof HTMLInputElement) node.checked = element.checked;
  else if (!(element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement)) return;
  if (element.getAttribute("type") !== "password") node.value = element.value.slice(0, 400);
}

function describeStyle(element: Element, style: CSSStyleDeclaration, cursor: string, node: SnapshotElement): void {
  if (style.cursor === "pointer" && cursor !== "pointer") node.pointer = true;
  if (style.position === "fixed") node.floats = true;
  if (style.textDecorationLine.includes("line-through")) node.struck = true;
  if (Number(style.opacity) < 0.6 || style.cursor === "not-allowed") node.dimmed = true;
  node.fontSize = Number.parseFloat(style.fontSize) || 0;
  if (node.pointer || node.listens || element.matches(PRESSABLE)) {
    const { borderBottom, outlineStyle, boxShadow, fontWeight, color, backgroundColor } = style;
    // The fill of a swatch with no words is the choice itself.
    const fill = element.textContent?.trim() ? color + backgroundColor : "";
    node.appearance = [borderBottom, outlineStyle, boxShadow, fontWeight, fill].join();
  }
}

function describeLayout(element: Element, inherited: Inherited, node: SnapshotElement): Inherited {
  const depth = inherited.depth + 1;
  const style = inherited.absent ? null : getComputedStyle(element);
  if (!style || style.display === "none") return { ...inherited, absent: true, depth };
  const rect = element.getBoundingClientRect();
  const { sight, within } = judgeSight(element, style, rect, inherited.around);
  node.sight = sight;
  node.box = {
    x: Math.round(rect.x + scrollX),
    y: Math.round(rect.y + scrollY),
    width: Math.round(rect.width),
    height: Math.round(rect.height),
  };
  describeStyle(element, style, inherited.cursor, node);
  return { around: within, absent: false, cursor: style.cursor, depth };
}

function collect(element: Element, parent: number, inherited: Inherited, nodes: Snapshot["nodes"]): void {
  const tag = element.localName;
  if (SKIPPED_TAGS.has(tag) || nodes.length >= MAX_NODES || inherited.depth > MAX_DEPTH) return;
  const node: SnapshotElement = {
    parent,
    id: idOf(element),
    tag,
    attributes: attributesOf(element),
    sight: "absent",
    changedAt: changedAt(element),
  };
  if (listens(element)) node.listens = true;
  if (element.matches(":disabled")) node.disabled = true;
  describeField(element, node);
  const within = describeLayout(element, inherited, node);
  const index = nodes.push(node) - 1;
  if (tag === "script" && !/ld\+json/i.test(node.attributes.type ?? "")) return;
  if (element.shadowRoot) observeChanges(element.shadowRoot);
  const isFolded = element instanceof HTMLDetailsElement && !element.open;
  for (const child of composedChildren(element)) {
    if (child instanceof Text) nodes.push({ parent: index, text: child.data.trim() === "" ? " " : child.data });
    else if (child instanceof Element) {
      collect(child, index, isFolded && child.localName !== "summary" ? { ...within, absent: true } : within, nodes);
    }
  }
}

export function takeSnapshot(): Snapshot {
  const nodes: Snapshot["nodes"] = [];
  const root = document.documentElement;
  if (root) collect(root, -1, { around: OPEN_PAGE, absent: false, cursor: "auto", depth: 0 }, nodes);
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return {
    url: location.href,
    baseUrl: document.baseURI,
    characterSet: document.characterSet,
    domReadyMs: navigation?.domContentLoadedEventStart ?? 0,
    scroll: { x: scrollX, y: scrollY },
    activity: readActivity(0, 0),
    nodes,
  };
}
