import type { PageElement } from "./element";
import type { Tree } from "./tree";

/** How many of the ascending items lie before `position`. */
export function countBefore<T>(items: readonly T[], position: number, positionOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (positionOf(items[middle] as T) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The element whose own text holds this place of the visible text. */
export function elementAt({ runs }: Tree, offset: number): PageElement | undefined {
  return runs[countBefore(runs, offset + 1, (run) => run.start) - 1]?.element;
}

/** The first of the elements, which are in document order, that is or lies inside `outer`. */
export function firstWithin(elements: readonly PageElement[], outer: PageElement): PageElement | undefined {
  const found = elements[countBefore(elements, outer.index, (element) => element.index)];
  return found && found.index <= outer.lastIndex ? found : undefined;
}

export interface Line {
  text: string;
  start: number;
  element: PageElement;
}

/** The lines of visible text that start in a range. */
export function linesBetween(page: Tree, from: number, to: number): Line[] {
  const offset = page.text.lastIndexOf("\n", from) + 1;
  return [...page.text.slice(offset, to).matchAll(/[^\n]+/g)].flatMap((match) => {
    const element = elementAt(page, offset + match.index);
    return element ? [{ text: match[0], start: offset + match.index, element }] : [];
  });
}
