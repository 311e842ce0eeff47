import { VIEWPORT } from "@/lib/run/document";
import { controlsIn, isNativeControl, passagesOf, says, saysOnly } from "./controls";
import type { PageElement } from "./element";
import { isPersonal, isTextField } from "./fields";
import { hintsOf, linkUrl, wordingsOf } from "./names";
import type { View } from "./view";
import { pricesIn } from "./wanted-item";
import { WORDS } from "./words";

/** Something that lies over the page: a dialog, a drawer, a banner or a backdrop. */
export interface Layer {
  element: PageElement;
  /** Cookie and age questions are never answered. */
  kind: "cookie" | "age" | "backdrop" | "other";
}

const LONGEST_QUESTION = 2500;
const CROSS = /^[×✕✖✗✘╳⨯xX]$/;

function isDialog(element: PageElement): boolean {
  return element.tag === "dialog" || /dialog/.test(element.attribute("role")) || element.has("popover");
}

export function fillsWindow({ box }: PageElement): boolean {
  return box.width >= VIEWPORT.width * 0.9 && box.height >= VIEWPORT.height * 0.9;
}

/** A short answer such as "Accept all" or "Yes, I am 18". */
export function isAnswer(control: PageElement): boolean {
  return control.text.length < 60 && says(control, WORDS.answer);
}

export function classifyLayer(view: View, element: PageElement): Layer {
  const { text } = element;
  const controls = controlsIn(view, element);
  if (text === "" && controls.every((control) => control === element || fillsWindow(control))) {
    return { element, kind: "backdrop" };
  }
  // A shop may sell cookies or 18-year-old whisky, in a drawer or in a page that is fixed as a whole.
  const sells = controls.some((control) => says(control, WORDS.addToCart) || saysOnly(control, WORDS.checkout));
  const takesDetails = element.descendants.filter(isPersonal).length > 1;
  if (sells || takesDetails || text.length > LONGEST_QUESTION * (isDialog(element) ? 4 : 1))
    return { element, kind: "other" };
  const asks = controls.some(isAnswer) || controls.some((control) => control.tag === "button" || !linkUrl(control));
  const isHeader = element.subtree.some((inner) => inner.tag === "nav") && !isDialog(element);
  if (!asks || isHeader) return { element, kind: "other" };
  if (WORDS.age.within(text) && !WORDS.mailing.within(text)) return { element, kind: "age" };
  return { element, kind: WORDS.cookie.within(text) ? "cookie" : "other" };
}

/** A question need not be fixed to the window: it is also known by its words, with an answer beside them. */
function questionsInFlow(view: View): Layer[] {
  const asking = passagesOf(view).filter(
    ({ text }) => text.length > 12 && (WORDS.cookie.within(text) || WORDS.age.within(text)),
  );
  const answers = (box: PageElement): boolean =>
    controlsIn(view, box).some((control) => !linkUrl(control) && (isAnswer(control) || CROSS.test(control.text)));
  const isOnlyQuestion = (box: PageElement): boolean =>
    !/^(body|html|main)$/.test(box.tag) && pricesIn(box).length === 0 && !box.descendants.some(isPersonal);
  return asking
    .flatMap((passage) => passage.lineage.slice(0, 3).find(answers) ?? [])
    .filter(isOnlyQuestion)
    .map((box) => classifyLayer(view, box))
    .filter(isQuestion);
}

function isQuestion({ kind }: Layer): boolean {
  return kind === "cookie" || kind === "age";
}

function findLayers(view: View): Layer[] {
  const layers: Layer[] = [];
  for (const element of view.elements) {
    if (!(element.state.floats || isDialog(element)) || !element.isVisible) continue;
    const outer = layers.findLast((layer) => layer.element.contains(element));
    if (!outer || outer.kind === "other") layers.push(classifyLayer(view, element));
  }
  const isKnown = ({ element }: Layer): boolean =>
    layers.some((layer) => isQuestion(layer) && layer.element.contains(element));
  return [...layers, ...questionsInFlow(view).filter((question) => !isKnown(question))];
}

export function layersOf(view: View): Layer[] {
  return view.derive(findLayers);
}

/** A dialog that shuts off the page behind it. */
export function findModal(view: View): PageElement | null {
  const layers = layersOf(view);
  const hasBackdrop = layers.some(({ kind, element }) => kind === "backdrop" && fillsWindow(element));
  const isModal = (element: PageElement): boolean =>
    isDialog(element) || fillsWindow(element) || (hasBackdrop && element.box.height > 150);

  return layers.findLast(({ kind, element }) => kind === "other" && isModal(element))?.element ?? null;
}

/** Inside a cookie or age question, where nothing may be clicked. */
export function isInQuestion(view: View, element: PageElement): boolean {
  return layersOf(view).some((layer) => isQuestion(layer) && layer.element.contains(element));
}

/** The layer that `cover` belongs to, without reaching up to anything that also holds the covered control. */
export function layerAround(view: View, cover: PageElement, covered: PageElement | null): Layer {
  const known = layersOf(view).find(
    ({ element }) => element.contains(cover) && !(covered && element.contains(covered)),
  );
  if (known?.element.state.floats || (known && isDialog(known.element))) return known;
  const apart = cover.lineage.filter((ancestor) => covered && !ancestor.contains(covered));
  return classifyLayer(view, apart.findLast((box) => box.text.length <= LONGEST_QUESTION) ?? cover);
}

/** An age question that stands between a visitor and the shop, as a layer or as a page of its own. */
export function findAgeGate(view: View): PageElement | null {
  const layers = layersOf(view);
  const asking = layers.find((layer) => layer.kind === "age");
  const shutsTheWay = layers.some(({ element, kind }) => /age|backdrop/.test(kind) && fillsWindow(element));
  if (asking && (shutsTheWay || asking.element.tag === "dialog")) return asking.element;
  const [root] = view.elements;
  if (!root || view.text.length > 700 || !WORDS.age.within(view.text)) return null;
  const controls = controlsIn(view, root);
  const onlyAsks = controls.some(isAnswer) ? controls.length <= 6 : controls.length <= 3 && pricesIn(root).length === 0;
  return onlyAsks && !controls.some((control) => says(control, WORDS.addToCart)) ? root : null;
}

/** A layer's close controls, the surest first. */
export function closeControlsOf(view: View, layer: PageElement): PageElement[] {
  const sureness = (control: PageElement): number => {
    if (fillsWindow(control)) return 0;
    if (wordingsOf(control).some((wording) => CROSS.test(wording)) || saysOnly(control, WORDS.close)) return 4;
    if (says(control, WORDS.mailing) || linkUrl(control)) return 0;
    if (says(control, WORDS.close) || /\b(close|dismiss)\b/.test(hintsOf(control))) return 3;
    if (says(control, WORDS.keepShopping)) return 2;
    return control.text === "" && control.box.width <= 64 && control.box.height <= 64 ? 1 : 0;
  };
  const crosses = layer.descendants.filter(
    (inner) => inner.isVisible && CROSS.test(inner.ownText) && !inner.closest(isNativeControl),
  );
  return [...new Set([...controlsIn(view, layer), ...crosses])]
    .filter((control) => sureness(control) > 0)
    .sort((a, b) => sureness(b) - sureness(a));
}

/** We can tell what it is: it asks for an address, makes an offer, or shows goods. Anything else may be a consent. */
export function isRecognised({ element }: Layer): boolean {
  const { text } = element;
  const isAboutShop = [WORDS.mailing, WORDS.cart, WORDS.added, WORDS.checkout].some((words) => words.within(text));
  const hasField = element.descendants.some((inner) => inner.isVisible && isTextField(inner));
  return text === "" || isAboutShop || hasField || text.includes("%") || pricesIn(element).length > 0;
}
