export const press = (page, name) => page.getByRole("button", { name }).click();
export const follow = (page, name) => page.getByRole("link", { name }).click();
export const shown = (page) => page.locator("main").innerText();
export const sees = (page, words) => page.locator("main").getByText(words).first().waitFor();

/** Longer than any step takes on a loaded machine, and shorter than a test's limit, so that the step is named. */
const STEP_MS = 120_000;

export async function newPage(browser, appUrl, member = null, options = {}) {
  const context = await browser.newContext({ baseURL: appUrl, ...options });
  context.setDefaultTimeout(STEP_MS);
  if (member) {
    const [name, value] = member.cookie.split("=");
    await context.addCookies([{ name, value, url: appUrl }]);
  }
  return context.newPage();
}

/** Until React has taken a form over, it is sent as by a browser without scripts. */
export function whenAlive(page, selector) {
  return page.waitForFunction(
    (found) => Object.keys(document.querySelector(found) ?? {}).some((key) => key.startsWith("__react")),
    selector,
  );
}
