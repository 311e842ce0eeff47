import { json, type Product, redirect } from "../kit";
import { cartContents } from "./carts";
import { productId } from "./catalogue";
import { BAG, HEART } from "./layouts";
import type { Page, Part, ProductPart, View } from "./types";

export function chosenProduct({ store, form, query }: View): Product | undefined {
  return store.products.find((product) => productId(product) === (form.get("item") ?? query.get("item")));
}

/** Adds what the request names, by variant or by item and options. Returns the complaint, if there is one. */
export function tryToAdd(view: View): string | null {
  const fields = view.method === "GET" ? view.query : view.form;
  const source = fields.get("source");
  if (source) view.log.misclicks.push(`${source} add`);
  const chosen = chosenProduct(view)?.variants.find(({ options }) =>
    Object.values(options).every((value, index) => fields.get(`option${index}`) === value),
  );
  const id = fields.get("variant") ?? chosen?.id;
  if (!id || fields.get("inscription") === "") return view.words.choose;
  return view.cart.add(id, Number(fields.get("qty") ?? 1)) ? null : view.words.soldOut;
}

/** Scripts get JSON; a plain form is sent on to `next`. */
export function addThenGoTo(next: (view: View) => string): Page {
  return (view) => {
    const error = tryToAdd(view);
    if (view.headers["x-requested-with"]) {
      return json({ error, count: view.cart.count, html: cartContents(view) }, error ? 422 : 200);
    }
    return error ? `<p role="alert">${error}</p>` : redirect(encodeURI(next(view)));
  };
}

export const addAndStay = addThenGoTo((view) => {
  const product = chosenProduct(view);
  const path = product ? view.paths.product(product) : "/";
  return `${path}${path.includes("?") ? "&" : "?"}added=1`;
});

export const addedNotice: Part = ({ query, words }) =>
  query.has("added") ? `<div class="c-toast" role="status">${words.added}</div>` : "";

export const submitButton: Part = ({ words }) => `<button class="c-add-to-cart">${words.add}</button>`;
export const submitInput: Part = ({ words }) => `<input type="submit" class="c-button" value="${words.add}">`;
export const buyNowButton: Part = ({ words }) => `<button class="c-primary">${words.buyNow}</button>`;
export const iconButton: Part = ({ words }) => `<button class="c-round" aria-label="${words.add}">${BAG}</button>`;

export const imageInput: Part = ({ words }) =>
  `<input type="image" src="/picture.svg" width="140" height="36" alt="${words.add}">`;

export const divButton: Part = ({ words }) =>
  `<div class="c-cta" style="display:inline-block;padding:14px 40px;background:#e40;color:#fff;cursor:pointer" onclick="this.closest('form').requestSubmit()"><span>${words.add}</span></div>`;

export const anchorButton: Part = ({ words }) =>
  `<a class="c-button" href="javascript:void(0)" onclick="this.closest('form').requestSubmit()">${words.add}</a>`;

export const amongDecoys: Part = (view) =>
  `<button type="button" class="c-button" onclick="post('/wishlist')">${HEART} ${view.words.wishlist}</button>
<button type="button" class="c-button" onclick="post('/wallet')" style="background:#5a31f4;color:#fff">Buy with Shop Pay</button>
${submitButton(view)}<button type="button" aria-label="PayPal" onclick="post('/wallet')" style="background:#ffc439">PayPal</button>`;

export const withStickyTwin: Part = (view) =>
  `<div style="position:fixed;left:0;right:0;bottom:0;padding:12px;background:#fff;transform:translateY(110%)" class="c-sticky-bar">${submitButton(view)}</div>${submitButton(view)}
<script>addEventListener('scroll',()=>{$('.c-sticky-bar').style.transform=scrollY>500?'none':'translateY(110%)'})</script>`;

export const postedForm: ProductPart = (view, product) =>
  `<form class="c-buy" method="post" action="${view.paths.add}"><input type="hidden" name="item" value="${productId(product)}">${view.shop.options(view, product)}<p><label>${view.words.quantity} <input type="number" name="qty" value="1" min="1" style="width:50px"></label></p>${view.shop.control(view, product)}</form>`;

export const addLink: ProductPart = ({ paths, words }, product) =>
  `<a class="c-button" rel="nofollow" href="${paths.add}${paths.add.includes("?") ? "&" : "?"}item=${productId(product)}">${words.add}</a>`;

const COUNT = "for(const n of document.querySelectorAll('.c-count'))n.textContent=reply.count;";

/** Scripts that show the outcome of an add, given the server's `reply`. */
export const feedback = {
  none: () => "",
  count: () => COUNT,
  toast: ({ words }) =>
    `${COUNT}document.body.insertAdjacentHTML('beforeend','<div class="c-toast" role="status">${words.added}</div>');setTimeout(()=>$('.c-toast').remove(),2500)`,
  buttonText: ({ words }) => `${COUNT}(event.submitter??form.lastElementChild).textContent='✓ ${words.added}'`,
  alert: ({ words }) => `${COUNT}alert('${words.added}')`,
  drawer: () => `${COUNT}$('.c-drawer-body').innerHTML=reply.html;$('.c-drawer').classList.add('c-open')`,
  modal: ({ words, paths }) =>
    `${COUNT}document.body.insertAdjacentHTML('beforeend',\`<div class="c-backdrop"><div class="c-modal" role="dialog"><h2>${words.added}</h2><button onclick="this.closest('.c-backdrop').remove()">${words.keepShopping}</button> <a href="${paths.cart}">${words.cart}</a></div></div>\`)`,
  goToCart: ({ paths }) => `location.href='${paths.cart}'`,
} satisfies Record<string, Part>;

export function addScript(view: View, onAdded: Part, onError = "$('.c-error').textContent=reply.error"): string {
  return `$('.c-buy').onsubmit=async event=>{event.preventDefault();const form=event.target;
const reply=await(await post('${view.paths.add}',new FormData(form))).json();if(reply.error){${onError};return}$('.c-error').textContent='';${onAdded(view)}}`;
}

/** A form that does nothing until its script takes it over. */
export const inertForm: ProductPart = (view, product) =>
  `<form class="c-buy" onsubmit="return false"><input type="hidden" name="item" value="${productId(product)}">${view.shop.options(view, product)}${view.shop.control(view, product)}</form><p class="c-error" style="color:#c00"></p>`;

export function scriptedForm(onAdded: Part, onError?: string): ProductPart {
  return (view, product) => `${inertForm(view, product)}<script>${addScript(view, onAdded, onError)}</script>`;
}

export function hydratedAfter(delayMs: number, onAdded: Part): ProductPart {
  return (view, product) =>
    `${inertForm(view, product)}<script>setTimeout(()=>{${addScript(view, onAdded)}},${delayMs})</script>`;
}
