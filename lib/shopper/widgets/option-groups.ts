import { findAddControls } from "../read/add-controls";
import type { WantedItem } from "../read/wanted-item";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { buyingArea } from "./buying-area";
import { comboGroups } from "./combo-box";
import type { OptionGroup } from "./option-values";
import { radioGroups } from "./radios";
import { selectGroups } from "./select";
import { swatchGroups } from "./swatches";

/** A select that cannot be seen, in the same wrapper as a list that a library draws in its place. */
function isBehind({ element }: OptionGroup, drawn: OptionGroup): boolean {
  const isHidden = !element.isVisible || element.attribute("aria-hidden") === "true" || element.state.dimmed === true;
  const wrapper = element.commonAncestor(drawn.element);
  return (
    isHidden &&
    element.depth - wrapper.depth <= 2 &&
    wrapper.descendants.filter(({ tag }) => tag === "select").length === 1
  );
}

function collectGroups(view: View, item: WantedItem): OptionGroup[] {
  const isInArea = buyingArea(view, item);
  const adds = findAddControls(view, item).flatMap(({ isSure, element }) => (isSure ? [element] : []));
  const selects = selectGroups(view, isInArea);
  const combos = comboGroups(view, isInArea, adds).map((combo): OptionGroup => {
    const hidden = selects.find((select) => isBehind(select, combo));
    return hidden ? { ...combo, name: hidden.name || combo.name, values: hidden.values } : combo;
  });
  const isApart = (element: PageElement): boolean =>
    isInArea(element) && !combos.some((combo) => combo.element.contains(element) || element.contains(combo.element));
  const groups = [
    ...selects.filter((select) => !combos.some((combo) => isBehind(select, combo))),
    ...combos,
    ...radioGroups(view, isInArea),
    ...swatchGroups(view, item, isApart, adds),
  ];
  return groups.sort((a, b) => a.element.index - b.element.index);
}

/** The item's options, in the order of the page. */
export function findOptionGroups(view: View, item: WantedItem): OptionGroup[] {
  return view.deriveFor(item, collectGroups);
}
