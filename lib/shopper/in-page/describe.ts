import type { SnapshotElement } from "../view/snapshot";
import { changedAt } from "./changes";
import { idOf } from "./composed-tree";
import { listens } from "./listeners";

const SKIPPED_ATTRIBUTES = /^(style|srcset|sizes|nonce|integrity|d|points|data-rendered.*)$/;
const LONG_ATTRIBUTES = /^(href|src|action|formaction|content|data-product_variations)$/;
const PRESSABLE_TAGS = new Set(["a", "button", "label", "li", "input"]);
const FORM_TAGS = new Set(["button", "input", "select", "textarea", "option", "fieldset"]);
const GLYPH_NAME = /^\s*(?:[a-z][a-z_\d]+|\p{Co})\s*$/u;
const ICON_FONT = /icon|awesome|symbols|glyph|icomoon/i;

function attributesOf(element: Element): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const name of element.getAttributeNames()) {
    if (SKIPPED_ATTRIBUTES.test(name)) continue;
    attributes[name] = (element.getAttribute(name) ?? "").slice(0, LONG_ATTRIBUTES.test(name) ? 2048 : 400);
  }
  return attributes;
}

function describeField(element: Element, node: SnapshotElement): void {
  if (element.matches(":disabled")) node.disabled = true;
  if (element instanceof HTMLOptionElement) node.checked = element.selected;
  else if (element instanceof HTMLInputElement) node.checked = element.checked;
  else if (!(element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement)) return;
  if (element.getAttribute("type") !== "password") node.value = element.value.slice(0, 400);
}

/** What an element is, whether or not it is drawn. */
export function describeElement(element: Element, parent: number, sight: SnapshotElement["sight"]): SnapshotElement {
  const tag = element.localName;
  const attributes = attributesOf(element);
  const node: SnapshotElement = { parent, id: idOf(element), tag, attributes, sight, changedAt: changedAt(element) };
  if (listens(element)) node.listens = true;
  if (FORM_TAGS.has(tag)) describeField(element, node);
  return node;
}

/** Adds how it is drawn. */
export function describeLook(
  element: Element,
  style: CSSStyleDeclaration,
  cursor: string,
  node: SnapshotElement,
): void {
  const { tag, attributes } = node;
  const ownCursor = style.cursor;
  if (ownCursor === "pointer" && cursor !== "pointer") node.pointer = true;
  // A scroll lock pins the whole page, which then lies over nothing.
  if (style.position === "fixed" && tag !== "body" && tag !== "html") node.floats = true;
  if (style.textDecorationLine.includes("line-through")) node.struck = true;
  if (Number(style.opacity) < 0.6 || ownCursor === "not-allowed") node.dimmed = true;
  node.fontSize = Number.parseFloat(style.fontSize) || 0;
  if (!element.firstElementChild && GLYPH_NAME.test(element.textContent ?? "")) {
    if (ICON_FONT.test(style.fontFamily.split(",")[0] ?? "") || /material-(icons|symbols)/.test(attributes.class ?? ""))
      node.glyph = true;
  }
  const isPressable = PRESSABLE_TAGS.has(tag) || "role" in attributes || "tabindex" in attributes;
  // Only a small control can be one of an option's values.
  if ((node.pointer || node.listens || isPressable) && (node.box?.height ?? 0) <= 200) {
    const { borderBottomColor, borderBottomWidth, outlineStyle, boxShadow, fontWeight } = style;
    // The fill of a swatch with no words is the choice itself.
    const fill = element.textContent?.trim() ? style.color + style.backgroundColor : "";
    node.appearance = [borderBottomColor, borderBottomWidth, outlineStyle, boxShadow, fontWeight, fill].join();
  }
}
