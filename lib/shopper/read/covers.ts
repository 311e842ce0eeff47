import { WORDS } from "@/lib/lexicon";
import type { Cover } from "@/lib/run/attempt";
import { controlsIn, excerpt, isNativeControl, says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { hintsOf, linkUrl, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { isPersonal, isTextField } from "./fields";
import { CROSS, fillsWindow, findModal, isDialog, type Layer, layerAround, layersOf } from "./layers";
import { pricesIn } from "./wanted-item";

/** What lies over a control: the dialog that matters, and the backdrop that was touched in its place. */
export interface Covering {
  dialog: Layer;
  backdrop: Layer | null;
}

/** A backdrop says nothing itself: the dialog that it belongs to stands next to it in the page. */
export function coveringOf(view: View, cover: PageElement, covered: PageElement): Covering {
  const touched = layerAround(view, cover, covered);
  if (touched.kind !== "backdrop" && !cover.contains(covered)) return { dialog: touched, backdrop: null };
  const isBar = ({ element, kind }: Layer): boolean =>
    kind === "other" && element.region !== "main" && !isDialog(element);
  const dialogs = layersOf(view).filter(
    (layer) => layer.kind !== "backdrop" && !layer.element.contains(covered) && !isBar(layer),
  );
  const distance = ({ element }: Layer): number =>
    element.tag === "dialog"
      ? 0
      : Math.min(Math.abs(element.index - cover.end), Math.abs(element.end - cover.index) + 0.5);
  const [nearest] = dialogs.sort((a, b) => distance(a) - distance(b));
  return { dialog: nearest ?? touched, backdrop: cover.contains(covered) ? null : touched };
}

/** A dialog may pin the page, so that what lies further down cannot be scrolled to. */
export function findPinningDialog(view: View): Covering | null {
  const layers = layersOf(view);
  const dialog =
    layers.find(({ kind }) => kind === "age" || kind === "cookie") ??
    layers.find(
      (layer) => layer.element === findModal(view) || (holdsBlockedFrame(layer) && fillsWindow(view, layer.element)),
    );
  return dialog ? { dialog, backdrop: null } : null;
}

/** A dialog with the backdrops that belong to it, all of which must go when it is hidden. */
export function wholeOf(view: View, { dialog, backdrop }: Covering): PageElement[] {
  const isItsBackdrop = ({ kind, element }: Layer): boolean =>
    kind === "backdrop" &&
    fillsWindow(view, element) &&
    (element.parent === dialog.element.parent || element.contains(dialog.element));
  const backdrops = layersOf(view).filter((layer) => layer.element === backdrop?.element || isItsBackdrop(layer));
  return [...new Set([dialog, ...backdrops, ...(backdrop ? [backdrop] : [])].map(({ element }) => element))];
}

export function holdsBlockedFrame({ element }: Layer): boolean {
  return element.text === "" && element.subtree.some((inner) => inner.tag === "iframe" && inner.children.length === 0);
}

export function describeCover(view: View, { dialog }: Covering): Cover {
  const { element, kind } = dialog;
  const offersNothing = controlsIn(view, element).every((control) => control === element) && !holdsBlockedFrame(dialog);
  const saysWait = element.text === "" || (element.text.length < 80 && WORDS.loading.within(element.text));
  const isMask = offersNothing && saysWait && element.box.width * element.box.height > 40_000;
  return { kind: kind === "age" ? "age" : isMask ? "mask" : "other", quote: excerpt(element.text, 100) };
}

/** The button of a question about the country or language that keeps what is offered. */
export function findStayControl(view: View, { element }: Layer): PageElement | null {
  if (!WORDS.region.within(element.text) || element.descendants.some(isPersonal)) return null;
  const buttons = controlsIn(view, element).filter((control) => !linkUrl(control) && control.text.length < 60);
  const hasList = element.descendants.some((inner) => inner.tag === "select" || inner.attribute("role") === "combobox");
  const goesOn = (control: PageElement): boolean => says(control, WORDS.onward) || saysOnly(control, WORDS.answer);
  const onward = buttons.filter(goesOn);
  return (
    buttons.find((control) => says(control, WORDS.stay)) ?? (hasList || onward.length === 1 ? onward[0] : null) ?? null
  );
}

/** A layer's close controls, the surest first. */
export function closeControlsOf(view: View, layer: PageElement): PageElement[] {
  const sureness = (control: PageElement): number => {
    if (fillsWindow(view, control)) return 0;
    if (wordingsOf(control).some((wording) => CROSS.test(wording)) || saysOnly(control, WORDS.close)) return 4;
    if (says(control, WORDS.mailing) || linkUrl(control)) return 0;
    if (says(control, WORDS.close) || says(control, WORDS.skip) || /\b(close|dismiss)\b/.test(hintsOf(control)))
      return 3;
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
  const isAboutShop = [WORDS.mailing, WORDS.region, WORDS.cart, WORDS.added, WORDS.checkout].some((words) =>
    words.within(text),
  );
  const hasField = element.descendants.some((inner) => inner.isVisible && isTextField(inner));
  return text === "" || isAboutShop || hasField || text.includes("%") || pricesIn(element).length > 0;
}
