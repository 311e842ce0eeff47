import { BANNER, ENQUIRY, words } from "../themes/back-office";

/** Labelled inputs from "Label=name" pairs joined by commas. */
export function fields(list: string): string {
  return words(list, (pair) => {
    const [label, name] = pair.split("=");
    return `<p><label>${label} <input name="${name}"></label></p>`;
  });
}

export function menu(list: string, href: string): string {
  return words(list, (label) => `<a href="${href}" style="margin:0 12px">${label}</a>`);
}

export function newsletter(invitation: string, placeholder: string, button: string): string {
  return `<form method="post" action="${ENQUIRY}"><h4>${invitation}</h4><input type="email" name="email" placeholder="${placeholder}"><button>${button}</button></form>`;
}

export function cookieBar(notice: string, answers: string): string {
  return `<div style="position:fixed;left:0;right:0;bottom:0;padding:18px;background:#222;color:#fff">${notice} ${words(answers, (label) => `<button onclick="post('${BANNER}');this.parentNode.remove()">${label}</button>`)}</div>`;
}
