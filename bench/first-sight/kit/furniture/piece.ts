import { each } from "../markup";

interface Parts {
  /** Nested in the rule of the piece's root, so that it reaches nothing else. */
  css: string;
  html: string;
  /** Has `root` and `one(selector)` in scope. */
  js?: string;
  attributes?: string;
}

const BASE = `
  box-sizing: border-box; font: 14px/1.4 Arial, sans-serif; color: #222;
  &[hidden], [hidden] { display: none !important }
  :where(*) { box-sizing: border-box }
  :where(a) { color: inherit }
  :where(p, ul) { margin: 0 0 8px; padding: 0; list-style: none }
  :where(h2, h3) { margin: 0 0 8px; font: bold 1.3em/1.2 Arial, sans-serif; color: inherit }
  :where(button) { width: auto; margin: 0; padding: 8px 12px; border: 0; font: inherit; color: inherit; background: none; cursor: pointer }
  :where(input, select, textarea) { max-width: 100%; padding: 8px; border: 1px solid #bbb; font: inherit; color: #222; background: #fff }
  .fx-solid { color: #fff; background: #222 }
  .fx-x { position: absolute; top: 2px; right: 2px; padding: 4px 9px; font-size: 18px; cursor: pointer }
  .fx-stack { display: grid; gap: 8px; grid-template-columns: minmax(0, 1fr) }`;

/** One self-contained piece, whose root has the id `fx-<name>`. */
export function piece(name: string, { css, html, js, attributes = "" }: Parts): string {
  const scope = `const root = document.getElementById("fx-${name}"), one = (selector) => root.querySelector(selector);`;
  return `<style>#fx-${name} {${BASE}${css}}</style>
<div id="fx-${name}" ${attributes}>${html}</div>${js ? inline(scope + js) : ""}`;
}

export function inline(js: string): string {
  return `<script>(() => {${js}\n})();</script>`;
}

/** Links to information pages, one for each label. */
export function links(labels: string[], tag = "li"): string {
  return each(labels, (label) => {
    const slug = label.toLowerCase().replace(/\W+/g, "-");
    return `<${tag}><a href="/_apps/pages/${slug}">${label}</a></${tag}>`;
  });
}

/** Ends the script if the piece was dismissed earlier; else gives it `dismiss`, which each `.fx-close` calls. */
export const DISMISSIBLE = `
  if (sessionStorage.getItem(root.id)) return root.remove();
  const dismiss = () => { sessionStorage.setItem(root.id, "1"); root.remove(); };
  for (const control of root.querySelectorAll(".fx-close")) control.addEventListener("click", dismiss);`;

/** Sends the piece's form in the background and thanks the visitor in its place. */
export function sendsForm(thanks: string): string {
  return `
  one("form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = event.target;
    await fetch(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => {});
    form.innerHTML = '<p role="status">${thanks}</p>';
  });`;
}
