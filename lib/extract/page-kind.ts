import { closest, isHeading, type PageElement } from "./html/element";
import type { Page } from "./page";
import { parseUrl } from "./url";

const SHELL_TEXT = 200;
const SHELL_LINKS = 3;
const GATE_TEXT = 1500;
const GATE_LINKS = 12;

/** A page that its scripts have yet to fill: next to no content, and next to no link that works without them. */
export function isEmptyShell(page: Page): boolean {
  if (!page.elements.some(({ tag, attributes }) => tag === "script" && !/json/i.test(attributes.type ?? "")))
    return false;
  const shown = page.elements.filter(({ hidden }) => !hidden);
  const content = shown.filter(({ region }) => region === "main");
  if (content.some(isPasswordField)) return false;
  if (content.some(isHeading) && content.some(({ tag }) => tag === "form" || tag === "button")) return false;
  return (
    contentLength(page) < SHELL_TEXT && !content.some(linksToPage) && shown.filter(linksToPage).length < SHELL_LINKS
  );
}

/** A storefront closed by one shared password, as opposed to a customer's sign-in. */
export function isPasswordPage(page: Page): boolean {
  const inputs = page.elements.filter(({ tag }) => tag === "input");
  if (inputs.some(({ attributes }) => attributes.value === "storefront_password")) return true;
  const password = inputs.find(isPasswordField);
  if (!password) return false;
  const formOf = (input: PageElement): PageElement | null => closest(input, ({ tag }) => tag === "form");
  const asksWho = inputs.some(
    (input) => /^(?:text|email|tel)$/i.test(input.attributes.type ?? "text") && formOf(input) === formOf(password),
  );
  if (asksWho) return false;
  const isBare =
    !password.hidden && page.text.length < GATE_TEXT && page.elements.filter(linksToPage).length < GATE_LINKS;
  return isBare || /\/password\/?$/.test(parseUrl(page.url)?.pathname ?? "");
}

export function isPasswordField({ tag, attributes }: PageElement): boolean {
  return tag === "input" && attributes.type?.toLowerCase() === "password";
}

function linksToPage({ tag, attributes }: PageElement): boolean {
  return tag === "a" && !/^(?:\/?#|\/?$|javascript:)/.test(attributes.href ?? "");
}

function contentLength({ runs, text }: Page): number {
  return runs.reduce(
    (sum, { start, element }, place) =>
      sum + (element.region === "main" ? (runs[place + 1]?.start ?? text.length) - start : 0),
    0,
  );
}
