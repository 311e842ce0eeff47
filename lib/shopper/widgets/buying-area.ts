import { findAddControls, foreignness } from "../read/add-controls";
import { findModal, isInQuestion } from "../read/layers";
import { findTitle, type WantedItem } from "../read/wanted-item";
import type { PageElement } from "../view/element";
import { formOf } from "../view/names";
import type { View } from "../view/view";

export type Area = (element: PageElement) => boolean;

/** The part of the page where this item is configured: what holds both its title and its add control. */
export function buyingArea(view: View, item: WantedItem): Area {
  return view.deriveFor(item, findArea);
}

function findArea(view: View, item: WantedItem): Area {
  const title = findTitle(view, item);
  const sure = findAddControls(view, item)
    .filter((control) => control.isSure)
    .map((control) => control.element);
  const modal = findModal(view);
  if (modal && sure[0] && modal.contains(sure[0])) return (element) => modal.contains(element);
  const add = sure.find((control) => !control.floatingAncestor) ?? sure[0];
  const holdsFields = (at: PageElement): boolean =>
    at.descendants.some((inner) => /^(select|button|input)$/.test(inner.tag));
  const area = add && title ? title.commonAncestor(add) : (add ?? title)?.parent?.closest(holdsFields);
  const form = add && formOf(add);
  const lowest = add && !add.floatingAncestor ? add.box.y + add.box.height + 40 : Number.POSITIVE_INFINITY;
  return (element) => {
    if (isInQuestion(view, element) || element.region !== "main") return false;
    const isInForm = form && (form.contains(element) || formOf(element) === form);
    if (!isInForm && !(area?.contains(element) && element.box.y <= lowest)) return false;
    // What the add control's own form sends is the item's, also where it lists a set's parts with their prices.
    if (isInForm && !(title && form.contains(title))) return true;
    return Number.isFinite(foreignness(view, element, item, title));
  };
}
