import { composedChildren } from "./composed-tree";

const MASK = "••••••";
const TYPED = /^(text|email|tel|number|password|search|url|hidden)$/;

function maskField(field: HTMLInputElement | HTMLTextAreaElement): void {
  const isTyped = field instanceof HTMLTextAreaElement || TYPED.test(field.type);
  // A quantity is nobody's secret.
  if (!isTyped || /^\d{0,3}$/.test(field.value)) return;
  if (field instanceof HTMLTextAreaElement) field.textContent = MASK;
  else {
    if (field.type === "number") field.type = "text";
    field.setAttribute("value", MASK);
  }
  field.value = MASK;
}

function maskWithin(element: Element, secrets: RegExp): void {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) maskField(element);
  if (element instanceof HTMLScriptElement || element instanceof HTMLStyleElement) return;
  for (const child of composedChildren(element)) {
    if (child instanceof Element) maskWithin(child, secrets);
    else if (child instanceof Text && child.data.search(secrets) >= 0) child.data = child.data.replace(secrets, MASK);
  }
}

/** Overwrites what was typed, in the fields and wherever the page repeats it. It fires no event, so nothing is sent. */
export function maskPersonal(secrets: string[]): void {
  const pattern = secrets.map((secret) => secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  maskWithin(document.documentElement, new RegExp(pattern || "(?!)", "gi"));
}
