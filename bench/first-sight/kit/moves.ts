import type { Page } from "playwright-core";

/** One step of a store's solution. A string is a selector, whose first visible match is clicked. */
export type Move = string | ((page: Page) => Promise<unknown>);

export function see(selector: string): Move {
  return (page) => page.locator(selector).filter({ visible: true }).first().waitFor();
}

export function pick(selector: string, value: string): Move {
  return (page) => page.selectOption(selector, value);
}

export function fill(selector: string, text: string): Move {
  return (page) => page.fill(selector, text);
}

export function wait(ms: number): Move {
  return (page) => page.waitForTimeout(ms);
}

/** Glides the pointer there, as a hand does: some menus ignore one that jumps. */
export function hover(selector: string): Move {
  return async (page) => {
    const box = await page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not shown.`);
    await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 20 });
  };
}
