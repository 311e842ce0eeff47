import { WORDS } from "@/lib/lexicon";
import { closest, type PageElement } from "./html/element";
import { descendantsOf, type Page } from "./page";
import { type BuyControl, formOf, isControl, labelOf, submits } from "./shown/controls";
import { readLayout } from "./shown/layout";
import { ownControls } from "./shown/shown";
import { parseUrl, resolveUrl, routeOf } from "./url";

export interface AddControl {
  label: string;
  /** Where it would submit or navigate; null when only a script acts on it. */
  url: string | null;
  method: "get" | "post" | null;
  disabled: boolean;
}

export interface PurchaseControls {
  add: AddControl[];
  cartLinks: string[];
  checkoutLinks: string[];
}

type Target = Pick<AddControl, "url" | "method">;

const SCRIPTED: Target = { url: null, method: null };
const MOST_CONTROLS = 20;

/** The ways to buy that the HTML itself holds: this product's add controls, and links to the cart and checkout. */
export function readPurchaseControls(page: Page): PurchaseControls {
  const add = ownControls(page).filter(addsToCart).slice(0, MOST_CONTROLS);
  const links = { cart: new Set<string>(), checkout: new Set<string>() };
  const layout = readLayout(page);
  for (const element of page.elements) {
    if (!isControl(element) || (element.region === "main" && layout.isAside(element) && !element.hidden)) continue;
    const label = labelOf(page, element);
    const isWorthReading = element.tag === "a" || WORDS.checkout.equals(label);
    const url = isWorthReading && !WORDS.addToCart.within(label) ? targetOf(page, element).url : null;
    const kind = url && linkKind(url, label, element);
    if (url && kind && !add.some((control) => control.element === element)) links[kind].add(url);
  }
  return {
    add: add.map(({ label, disabled, element }) => ({ label, disabled, ...targetOf(page, element) })),
    cartLinks: [...links.cart],
    checkoutLinks: [...links.checkout],
  };
}

/** A sold-out product keeps its add form, with the button switched off. */
function addsToCart({ kind, form, element, label }: BuyControl): boolean {
  return kind !== "sold-out" || (form !== null && submits(element) && !WORDS.notifyMe.within(label));
}

function linkKind(address: string, label: string, element: PageElement): "cart" | "checkout" | null {
  const url = parseUrl(address);
  if (!url || /add[-_]?to[-_]?cart|action=add|remove/i.test(url.search)) return null;
  const segments = routeOf(url)
    .replace(/\.\w{3,4}$/, "")
    .split("/");
  if (segments.slice(0, -1).some((segment) => WORDS.shop.equals(segment) && !/shop|store/.test(segment))) return null;
  const names = [
    segments.at(-1) ?? "",
    url.searchParams.get("controller") ?? "",
    url.searchParams.get("route")?.split("/").at(-1) ?? "",
  ];
  if (WORDS.checkout.equals(label)) return "checkout";
  // "Bag" and "Basket" also name categories, so a label counts only outside the content and menus.
  const labelled =
    WORDS.cart.equals(label) &&
    (element.region !== "main" || /\s/.test(label)) &&
    !closest(element, ({ tag }) => tag === "article");
  if (labelled || names.some((name) => WORDS.cart.equals(name))) return "cart";
  return names.some((name) => WORDS.checkout.equals(name)) ? "checkout" : null;
}

function targetOf(page: Page, element: PageElement): Target {
  const { href, formaction, formmethod } = element.attributes;
  if (element.tag === "a") {
    const url = href && !/^#(?![!/])/.test(href) ? resolveUrl(href, page.baseUrl) : null;
    return url ? { url, method: "get" } : SCRIPTED;
  }
  const form = submits(element) ? formOf(page, element) : null;
  const action = formaction ?? form?.attributes.action;
  const method = (formmethod ?? form?.attributes.method)?.toLowerCase();
  // A form that says neither where nor how is one that a script takes over.
  if (!form || (action === undefined && method === undefined)) return SCRIPTED;
  const url = parseUrl(resolveUrl(action || page.url, page.baseUrl) ?? "");
  if (!url) return SCRIPTED;
  url.hash = "";
  if (method !== "post") url.search = queryOf(page, form, element);
  return { url: url.href, method: method === "post" ? "post" : "get" };
}

function queryOf(page: Page, form: PageElement, submitter: PageElement): string {
  const fields = descendantsOf(page, form, 500).filter(({ tag, attributes }) => {
    if (tag !== "input" || "disabled" in attributes || /^(?:submit|image|button)$/i.test(attributes.type ?? ""))
      return false;
    return !/^(?:radio|checkbox)$/i.test(attributes.type ?? "") || "checked" in attributes;
  });
  const query = new URLSearchParams();
  for (const { attributes } of [...fields, submitter])
    if (attributes.name) query.append(attributes.name, attributes.value ?? "");
  return query.toString();
}
