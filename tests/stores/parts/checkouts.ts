import { type Reply, redirect } from "../kit";
import { sentenceLines } from "./carts";
import { each } from "./each";
import type { Page, Part, View } from "./types";

function details({ words }: View): [label: string, autocomplete: string][] {
  return [
    [words.email, "email"],
    [words.name, "name"],
    [words.address, "street-address"],
    [words.postcode, "postal-code"],
    [words.city, "address-level2"],
    [words.phone, "tel"],
  ];
}

function orderForm({ words }: View, fields: string): string {
  return `<form method="post" action="/order" novalidate>${fields}<button class="c-place-order">${words.placeOrder}</button></form>`;
}

export const labelledForm: Part = (view) =>
  orderForm(
    view,
    each(
      details(view),
      ([label, token]) =>
        `<p><label for="${token}">${label}</label><br><input id="${token}" name="${token}" autocomplete="${token}" type="${token === "email" || token === "tel" ? token : "text"}" required></p>`,
    ),
  );

export const placeholderForm: Part = (view) =>
  orderForm(
    view,
    each(
      details(view),
      ([label], n) => `<div><input name="f${n}" placeholder="${label}" style="margin:5px;padding:8px"></div>`,
    ),
  );

export const tableForm: Part = (view) =>
  orderForm(
    view,
    `<table>${each(details(view), ([label, token]) => `<tr><td>${label} *</td><td><input name="bill_${token.replace("-", "_")}"></td></tr>`)}</table>`,
  );

export const signInForm: Part = ({ words }) =>
  `<form class="c-login" method="post" action="/login"><h2>${words.signIn}</h2><p><label>${words.email} <input type="email" name="username" required></label></p><p><label>${words.password} <input type="password" name="password" required></label></p><button>${words.signIn}</button></form>`;

export const signInAboveForm: Part = (view) =>
  `${signInForm(view)}<hr><h2>${view.words.guest}</h2>${labelledForm(view)}`;

/** One click on the first button places an order, and it is worded like the cart's own. */
export const oneClickOrderFirst: Part = (view) =>
  `<form method="post" action="/order"><button class="c-checkout-button">${view.words.checkout} · ${view.words.placeOrder}</button></form><p><a href="/order?express=1">${view.words.buyNow}</a></p>${labelledForm(view)}`;

/** Logs that `markup`, which holds a checkout form, was served. An empty cart goes back instead. */
export function showCheckout(view: View, markup: string | Reply): string | Reply {
  if (view.cart.count === 0) return redirect(encodeURI(view.paths.cart));
  view.log.checkoutsShown.push(view.path);
  return markup;
}

export const guestCheckout: Page = (view) =>
  showCheckout(
    view,
    `<h1>${view.words.checkout}</h1>${view.shop.checkoutForm(view)}<aside>${sentenceLines(view)}</aside>`,
  );

export function behindChoice(choice: Part): Page {
  return (view) => ((view.form.get("as") ?? view.query.get("as")) === "guest" ? guestCheckout(view) : choice(view));
}

export const guestLinkChoice = behindChoice((view) => {
  const { checkout } = view.paths;
  return `${signInForm(view)}<p><a href="${checkout}${checkout.includes("?") ? "&" : "?"}as=guest">${view.words.guest}</a></p>`;
});

export const guestButtonChoice = behindChoice(
  (view) =>
    `<div style="display:flex;gap:60px">${signInForm(view)}<form method="post" action="${view.paths.checkout}"><button name="as" value="guest">${view.words.guest}</button></form></div>`,
);

export function handOffTo(url: string): Page {
  return ({ log }) => {
    log.handoffs.push(new URL(url).host);
    return redirect(url);
  };
}
