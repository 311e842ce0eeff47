import { WORDS } from "@/lib/lexicon";
import { controlsIn, passagesOf, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { hintsOf, linkUrl } from "../view/names";
import type { View } from "../view/view";
import { isPersonal } from "./fields";
import { pricesIn } from "./wanted-item";

/** Something that lies over the page: a dialog, a drawer, a banner or a backdrop. */
export interface Layer {
  element: PageElement;
  /** Cookie and age questions are never answered. */
  kind: "cookie" | "age" | "backdrop" | "other";
}

const LONGEST_QUESTION = 2500;
export const CROSS = /^[×✕✖✗✘╳⨯xX]$/;

export function isDialog(element: PageElement): boolean {
  return element.tag === "dialog" || /dialog/.test(element.attribute("role")) || element.has("popover");
}

export function fillsWindow({ snapshot: { window } }: View, { box }: PageElement): boolean {
  return box.width >= window.width * 0.9 && box.height >= window.height * 0.9;
}

/** A short answer such as "Accept all" or "Yes, I am 18". */
export function isAnswer(control: PageElement): boolean {
  return control.text.length < 60 && says(control, WORDS.answer);
}

function classifyLayer(view: View, element: PageElement): Layer {
  const { text } = element;
  const controls = controlsIn(view, element);
  if (text === "" && controls.every((control) => control === element || fillsWindow(view, control))) {
    return { element, kind: "backdrop" };
  }
  // A shop may sell cookies or 18-year-old whisky, in a drawer or in a page that is fixed as a whole.
  const sells = controls.some((control) => says(control, WORDS.addToCart) || saysOnly(control, WORDS.checkout));
  const takesDetails = element.descendants.filter(isPersonal).length > 1;
  if (sells || takesDetails || text.length > LONGEST_QUESTION * (isDialog(element) ? 4 : 1))
    return { element, kind: "other" };
  const isNamedForConsent = /\b(cookies?|consent|gdpr|cmp)\b/.test(hintsOf(element)) && !WORDS.age.within(text);
  const asks = controls.some(isAnswer) || controls.some((control) => control.tag === "button" || !linkUrl(control));
  const isHeader = element.subtree.some((inner) => inner.tag === "nav") && !isDialog(element);
  if (!asks || isHeader) return { element, kind: "other" };
  if (WORDS.age.within(text) && !WORDS.mailing.within(text)) return { element, kind: "age" };
  return { element, kind: WORDS.cookie.within(text) || isNamedForConsent ? "cookie" : "other" };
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
  return view.derive(topmostModal);
}

function topmostModal(view: View): PageElement | null {
  const layers = layersOf(view);
  const hasBackdrop = layers.some(({ kind, element }) => kind === "backdrop" && fillsWindow(view, element));
  const isModal = (element: PageElement): boolean =>
    isDialog(element) || fillsWindow(view, element) || (hasBackdrop && element.box.height > 150);

  return layers.findLast(({ kind, element }) => kind === "other" && isModal(element))?.element ?? null;
}

function findQuestions(view: View): Layer[] {
  return layersOf(view).filter(isQuestion);
}

/** Inside a cookie or age question, where nothing may be clicked. */
export function isInQuestion(view: View, element: PageElement): boolean {
  return view.derive(findQuestions).some((layer) => layer.element.contains(element));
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
  const shutsTheWay = layers.some(({ element, kind }) => /age|backdrop/.test(kind) && fillsWindow(view, element));
  if (asking && (shutsTheWay || asking.element.tag === "dialog")) return asking.element;
  const [root] = view.elements;
  if (!root || view.text.length > 700 || !WORDS.age.within(view.text)) return null;
  const controls = controlsIn(view, root);
  const onlyAsks = controls.some(isAnswer) ? controls.length <= 6 : controls.length <= 3 && pricesIn(root).length === 0;
  return onlyAsks && !controls.some((control) => says(control, WORDS.addToCart)) ? root : null;
}

/** A page that is nothing but a question about cookies. */
export function isCookieWall(view: View): boolean {
  const controls = visibleControls(view).filter((control) => control.region === "main" && !control.floatingAncestor);
  return WORDS.cookie.within(view.text.slice(0, LONGEST_QUESTION)) && controls.length <= 8 && controls.some(isAnswer);
}
