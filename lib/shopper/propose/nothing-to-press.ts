import { WORDS } from "@/lib/lexicon";
import type { DeadEnd, Selection } from "@/lib/run/attempt";
import type { Scene } from "../action";
import { captionOf, isPersonal, isQuantityField, isTextField } from "../read/fields";
import { findNoticeOnOffer } from "../read/offer";
import { findTitle, isSuggestion, type WantedItem } from "../read/wanted-item";
import { excerpt, nameOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf } from "../view/names";
import { buyingArea } from "../widgets/buying-area";

/** What a product's page with no usable add control gives as the cause, and why it may be we who fell short. */
export function whyNothingToPress(
  scene: Scene,
  item: WantedItem,
  selection: Selection,
): Pick<DeadEnd, "doubts" | "notice"> {
  const { view } = scene;
  const doubts: string[] = [];
  const notice = findNoticeOnOffer(view, item, scene.isOnTheWay);
  const isInArea = buyingArea(view, item);
  const mayAdd = (control: PageElement): boolean =>
    says(control, WORDS.addToCart) && !isSuggestion(view, control, findTitle(view, item));
  const asksChoice =
    visibleControls(view).some((control) => isInArea(control) && says(control, WORDS.choose)) &&
    selection.options.length === 0;
  if (notice?.kind === "disabled" && (selection.unset[0] || asksChoice))
    doubts.push(
      `“${notice.quote}” waits for a choice that we could not make${selection.unset[0] ? ` (${selection.unset[0]})` : ""}.`,
    );
  const typed = view.elements.find(
    (field) =>
      isTextField(field) && field.isVisible && isInArea(field) && !isQuantityField(field) && !isPersonal(field),
  );
  if (notice?.kind === "disabled" && typed)
    doubts.push(`“${notice.quote}” may wait for more than we typed into “${excerpt(captionOf(typed), 60)}”.`);
  if (!notice && visibleControls(view).filter(mayAdd).length === 1)
    doubts.push("We could not tell whether the page's only add control belongs to this product.");
  const buysWithDetails = visibleControls(view).find(
    (control) => isInArea(control) && says(control, WORDS.buyNow) && formOf(control)?.descendants.some(isPersonal),
  );
  if (!notice && buysWithDetails)
    doubts.push(
      `“${nameOf(buysWithDetails)}” sends a person's details and may place an order, so we did not press it.`,
    );
  if (!notice && selection.unset[0])
    doubts.push(`The page may offer a way to buy only after a choice that we could not make (${selection.unset[0]}).`);
  return { doubts, notice };
}
