import { escapeAttribute, escapeText } from "entities/escape";
import { isImprovisedControl, isNativeControl } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { findModal } from "./layers";

const VOID_TAGS = /^(area|base|br|col|embed|hr|img|input|link|meta|track|wbr)$/;
const DOCUMENT_TAGS = /^(html|head|body|iframe|frame|frameset)$/;
const PLAIN_NAME = /^[a-z_:@][\w:@.-]*$/i;

/** The attributes that single out one element each. */
type Marks = ReadonlyMap<PageElement | null | undefined, string>;

function hintsFor(element: PageElement, marks: Marks): string {
  const { parent, state } = element;
  // Something unseen may hold something shown, and an option is shown by its select.
  const isHidden = !element.isShown && !element.subtree.some((inner) => inner.isShown) && element.tag !== "option";
  return [
    parent ? "" : " data-rendered",
    isHidden && parent?.state.sight !== "absent" ? " data-rendered-hidden" : "",
    marks.get(element) ?? "",
    state.struck ? " data-rendered-struck" : "",
    state.fontSize && /\p{N}/u.test(element.ownText) ? ` data-rendered-size="${state.fontSize}"` : "",
    !isNativeControl(element) && isImprovisedControl(element) ? " data-rendered-control" : "",
  ].join("");
}

function write(element: PageElement, marks: Marks, isInFrame: boolean, parts: string[]): void {
  const holdsFrame = /^i?frame$/.test(element.tag) && element.children.length > 0;
  const isRenamed = holdsFrame || (isInFrame && DOCUMENT_TAGS.test(element.tag)) || !PLAIN_NAME.test(element.tag);
  const tag = isRenamed ? "div" : element.tag;
  const attributes = Object.entries(element.state.attributes)
    .filter(([name]) => PLAIN_NAME.test(name) && name !== "charset")
    .map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
  parts.push(`<${tag}${attributes.join("")}${hintsFor(element, marks)}>`);
  if (VOID_TAGS.test(tag)) return;
  for (const part of element.content) {
    if (typeof part !== "string") write(part, marks, isInFrame || holdsFrame, parts);
    else parts.push(tag === "script" ? part.replace(/<\/(script)/gi, "<\\/$1") : escapeText(part));
  }
  parts.push(`</${tag}>`);
}

function serialise(view: View): string {
  const parts = ["<!doctype html>"];
  const marks: Marks = new Map([
    [findModal(view), " data-rendered-modal"],
    [view.focus?.card, " data-rendered-card"],
    [view.focus?.title, " data-rendered-title"],
  ]);
  if (view.elements[0]) write(view.elements[0], marks, false, parts);
  return parts.join("");
}

/** The page as drawn, with shadow roots and frames in place, and with marks for what only a browser knows. */
export function renderedHtml(view: View): string {
  return view.derive(serialise);
}
