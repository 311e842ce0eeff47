import { closest } from "./html/element";
import type { Page } from "./page";
import { parseUrl } from "./url";

const SHELL_TEXT = 200;
const GATE_TEXT = 1500;
const GATE_LINKS = 12;

/** A page that its scripts have yet to fill: next to no text, and no link to follow. */
export function isEmptyShell(page: Page): boolean {
  const runsScript = page.elements.some(
    ({ tag, attributes }) => tag === "script" && !/json/i.test(attributes.type ?? ""),
  );
  const links = page.elements.filter(
    (element) => element.link === element && !element.hidden && /^[^#]|^#[!/]/.test(element.attributes.href ?? ""),
  );
  const contentText = page.runs.reduce(
    (sum, { start, element }, place) =>
      sum + (element.region === "main" ? (page.runs[place + 1]?.start ?? page.text.length) - start : 0),
    0,
  );
  return runsScript && contentText < SHELL_TEXT && !links.some(({ region }) => region === "main") && links.length < 3;
}

/** A storefront closed by one shared password, as opposed to a customer's sign-in. */
export function isPasswordPage(page: Page): boolean {
  const inputs = page.elements.filter(({ tag }) => tag === "input");
  if (inputs.some(({ attributes }) => attributes.value === "storefront_password")) return true;
  const password = inputs.find(({ attributes }) => attributes.type?.toLowerCase() === "password");
  if (!password) return false;
  const form = closest(password, ({ tag }) => tag === "form");
  const asksWho = inputs.some(
    (input) =>
      /^(?:text|email|tel)$/i.test(input.attributes.type ?? "text") &&
      closest(input, ({ tag }) => tag === "form") === form,
  );
  if (asksWho) return false;
  const links = page.elements.filter((element) => element.link === element).length;
  return (
    /\/password\/?$/.test(parseUrl(page.url)?.pathname ?? "") ||
    (!password.hidden && page.text.length < GATE_TEXT && links < GATE_LINKS)
  );
}
