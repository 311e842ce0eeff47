import { type OptionGroup, optionGroups } from "./catalogue";
import { each } from "./each";
import type { ProductPart, View } from "./types";

function picker(group: (view: View, group: OptionGroup) => string, script = ""): ProductPart {
  return (view, product) => each(optionGroups(product), (one) => group(view, one)) + script;
}

export const selects = picker(
  ({ words }, { label, field, values }) =>
    `<p><label>${label} <select name="${field}" required><option value="">${words.choose}</option>${each(values, ({ value, inStock }) => `<option value="${value}"${inStock ? "" : " disabled"}>${value}</option>`)}</select></label></p>`,
);

/** A sold-out value can be chosen; only its text gives it away. */
export const selectsMarkedByText = picker(
  ({ words }, { label, field, values }) =>
    `<div>${label}: <select name="${field}">${each(values, ({ value, inStock }) => `<option value="${value}">${value}${inStock ? "" : ` – ${words.soldOut}`}</option>`)}</select></div>`,
);

export const radios = picker(
  (_, { label, field, values }) =>
    `<fieldset><legend>${label}</legend>${each(values, ({ value, inStock }) => `<label><input type="radio" name="${field}" value="${value}"${inStock ? "" : " disabled"}> ${value}</label> `)}</fieldset>`,
);

export const hiddenRadioPills = picker(
  (_, { label, field, values }) =>
    `<div class="c-pills"><span>${label}</span>${each(values, ({ value, inStock }, n) => `<input type="radio" id="${field}-${n}" name="${field}" value="${value}"${inStock ? "" : " disabled"}><label for="${field}-${n}">${value}</label>`)}</div>`,
  "<style>.c-pills input{display:none}.c-pills label{display:inline-block;margin:6px;padding:8px 16px;border:1px solid #999;border-radius:20px;cursor:pointer}.c-pills :checked+label{background:#333;color:#fff}.c-pills :disabled+label{opacity:.35}</style>",
);

export const pressedButtons = picker(
  (_, { label, field, values }) =>
    `<div role="group" aria-label="${label}"><input type="hidden" name="${field}">${each(values, ({ value, inStock }) => `<button type="button" aria-pressed="false" onclick="press(this)"${inStock ? "" : " disabled"}>${value}</button> `)}</div>`,
  "<style>[aria-pressed=true]{outline:3px solid #27c}</style><script>function press(b){for(const o of b.parentNode.querySelectorAll('button'))o.setAttribute('aria-pressed',o===b);b.parentNode.firstChild.value=b.textContent}</script>",
);

export const classSwatches = picker(
  (_, { label, field, values }) =>
    `<div class="c-option"><input type="hidden" name="${field}"><div>${label}</div><ul class="c-swatches">${each(values, ({ value, inStock }) => `<li class="c-swatch${inStock ? "" : " c-unavailable"}">${value}</li>`)}</ul></div>`,
  `<style>.c-swatches{display:flex;gap:8px;padding:0;list-style:none}.c-swatch{padding:10px 14px;border:1px solid #aaa;cursor:pointer}.c-swatch.c-selected{background:#333;color:#fff}.c-swatch.c-unavailable{opacity:.4;text-decoration:line-through;cursor:not-allowed}</style>
<script>document.addEventListener('click',({target:t})=>{if(!t.matches('.c-swatch:not(.c-unavailable)'))return;for(const o of t.parentNode.children)o.classList.toggle('c-selected',o===t);t.closest('.c-option').firstChild.value=t.textContent})</script>`,
);

export const borderTiles = picker(
  (_, { label, field, values }) =>
    `<p>${label}</p><div style="margin-bottom:16px"><input type="hidden" name="${field}">${each(values, ({ value, inStock }) => `<span style="display:inline-block;margin:4px;padding:10px;border:2px solid #ddd;${inStock ? `cursor:pointer" onclick="outline(this)` : "color:#bbb;text-decoration:line-through"}">${value}</span>`)}</div>`,
  "<script>function outline(t){for(const o of t.parentNode.children)o.style.borderColor=o===t?'#e40':'#ddd';t.parentNode.firstChild.value=t.textContent}</script>",
);

export const listBoxes = picker(
  ({ words }, { label, field, values }) =>
    `<div class="c-dropdown"><input type="hidden" name="${field}"><span id="${field}-label">${label}</span> <button type="button" role="combobox" aria-haspopup="listbox" aria-expanded="false" aria-labelledby="${field}-label" data-values='${JSON.stringify(values)}' onclick="openList(this)">${words.choose}</button></div>`,
  `<style>.c-dropdown{margin:12px 0}[role=listbox]{position:fixed;z-index:50;margin:0;padding:0;list-style:none;background:#fff;color:#111;border:1px solid}[role=option]{padding:8px 40px}[aria-disabled=true]{color:#bbb}</style>
<script>function openList(b){$('[role=listbox]')?.remove();const list=document.createElement('ul'),box=b.getBoundingClientRect();list.setAttribute('role','listbox');list.style.cssText='left:'+box.left+'px;top:'+Math.min(box.bottom,innerHeight-160)+'px';
for(const v of JSON.parse(b.dataset.values)){const o=document.createElement('li');o.setAttribute('role','option');o.setAttribute('aria-disabled',!v.inStock);o.textContent=v.value;o.onclick=()=>{if(!v.inStock)return;b.textContent=b.parentNode.firstChild.value=v.value;b.setAttribute('aria-expanded',false);list.remove()};list.append(o)}
b.setAttribute('aria-expanded',true);document.body.append(list)}</script>`,
);

/** Sizes appear a moment after a colour is chosen. For the `colourAndSize` range. */
export const dependentSelects: ProductPart = ({ words }, { variants }) => {
  const available = variants.filter(({ inStock }) => inStock).map(({ options }) => Object.values(options));
  return `<p><label>${words.colour} <select name="option0"><option value="">${words.choose}</option>${each(words.colours, (colour) => `<option>${colour}</option>`)}</select></label></p>
<p><label>${words.size} <select name="option1" disabled><option value="">${words.choose}</option></select></label></p>
<script>$('[name=option0]').onchange=({target})=>{const sizes=$('[name=option1]');sizes.length=1;sizes.disabled=true;setTimeout(()=>{for(const[colour,size]of ${JSON.stringify(available)})if(colour===target.value)sizes.add(new Option(size));sizes.disabled=false},300)}</script>`;
};
