import { WORDS } from "@/lib/lexicon";
import type { DrawnPage } from "./store-pages";

const MAIL_ADDRESS = /[\w.+-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})*\.\p{L}{2,24}/u;
const PHONE = /(?:\+|\b00|\b0|\(0?)\d[\d ().\-/]{6,16}\d|\b\d{3}[ .-]\d{3}[ .-]\d{4}\b/;

function linked({ page }: DrawnPage, scheme: string): string | undefined {
  const hrefs = page.elements.flatMap(({ tag, attributes }) => (tag === "a" ? (attributes.href ?? []) : []));
  const link = hrefs.find(
    (href) => href.toLowerCase().startsWith(scheme) && /^[^?]{5}/.test(href.slice(scheme.length)),
  );
  return link?.slice(scheme.length).split("?")[0];
}

export function mailAddressOn(page: DrawnPage): string | undefined {
  return linked(page, "mailto:") ?? MAIL_ADDRESS.exec(page.text)?.[0];
}

function labelledPhone({ text }: DrawnPage): string | undefined {
  return [...text.matchAll(/(\p{L}+)[.:\s]{1,3}(\d[\d ().\-/]{5,16}\d)/gu)].find(([, label = ""]) =>
    WORDS.fieldPhone.equals(label),
  )?.[2];
}

/** Bare digits count only on a contact page: elsewhere they are as likely a product's code. */
export function phoneOn(page: DrawnPage, isContactPage: boolean): string | undefined {
  return linked(page, "tel:") ?? (isContactPage ? (PHONE.exec(page.text)?.[0] ?? labelledPhone(page)) : undefined);
}

/** A text area's own content never counts as shown text, so its parent tells whether it can be seen. */
export function hasMessageForm({ page }: DrawnPage): boolean {
  return page.elements.some(({ tag, attributes, parent }) => {
    const isShown = parent !== null && !parent.hidden && !("data-rendered-hidden" in attributes);
    const isForMessage = tag === "textarea" && !/captcha/i.test(attributes.name ?? "");
    return isForMessage && isShown;
  });
}
