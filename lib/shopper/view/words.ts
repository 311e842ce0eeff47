import { phraseMatcher } from "@/lib/extract/phrases";
import addToCart from "@/lib/extract/words/add-to-cart.json";
import buyNow from "@/lib/extract/words/buy-now.json";
import cart from "@/lib/extract/words/cart.json";
import checkout from "@/lib/extract/words/checkout.json";
import free from "@/lib/extract/words/free.json";
import notifyMe from "@/lib/extract/words/notify-me.json";
import relatedProducts from "@/lib/extract/words/related-products.json";
import soldOut from "@/lib/extract/words/sold-out.json";
import total from "@/lib/extract/words/total.json";
import wishlist from "@/lib/extract/words/wishlist.json";
import addAlone from "../words/add-alone.json";
import added from "../words/added.json";
import age from "../words/age.json";
import answer from "../words/answer.json";
import cartEmpty from "../words/cart-empty.json";
import choose from "../words/choose.json";
import close from "../words/close.json";
import cookie from "../words/cookie.json";
import fieldCard from "../words/field-card.json";
import fieldEmail from "../words/field-email.json";
import fieldName from "../words/field-name.json";
import fieldOrderNumber from "../words/field-order-number.json";
import fieldPhone from "../words/field-phone.json";
import fieldPlace from "../words/field-place.json";
import fieldStreet from "../words/field-street.json";
import guest from "../words/guest.json";
import keepShopping from "../words/keep-shopping.json";
import mailing from "../words/mailing.json";
import minimum from "../words/minimum.json";
import notForBuying from "../words/not-for-buying.json";
import onward from "../words/onward.json";
import placeOrder from "../words/place-order.json";
import quantity from "../words/quantity.json";
import register from "../words/register.json";
import remove from "../words/remove.json";
import showMore from "../words/show-more.json";
import signIn from "../words/sign-in.json";
import terms from "../words/terms.json";
import trouble from "../words/trouble.json";
import update from "../words/update.json";
import wallet from "../words/wallet.json";

/** What controls and messages say, in each language of commerce. */
export const WORDS = {
  addToCart: phraseMatcher(addToCart),
  addAlone: phraseMatcher(addAlone),
  added: phraseMatcher(added),
  age: phraseMatcher(age),
  answer: phraseMatcher(answer),
  buyNow: phraseMatcher(buyNow),
  cart: phraseMatcher(cart),
  cartEmpty: phraseMatcher(cartEmpty),
  checkout: phraseMatcher(checkout),
  choose: phraseMatcher(choose),
  close: phraseMatcher(close),
  cookie: phraseMatcher(cookie),
  fieldCard: phraseMatcher(fieldCard),
  fieldEmail: phraseMatcher(fieldEmail),
  fieldName: phraseMatcher(fieldName),
  fieldOrderNumber: phraseMatcher(fieldOrderNumber),
  fieldPhone: phraseMatcher(fieldPhone),
  fieldPlace: phraseMatcher(fieldPlace),
  fieldStreet: phraseMatcher(fieldStreet),
  free: phraseMatcher(free),
  guest: phraseMatcher(guest),
  keepShopping: phraseMatcher(keepShopping),
  mailing: phraseMatcher(mailing, notifyMe),
  minimum: phraseMatcher(minimum),
  notForBuying: phraseMatcher(notForBuying, wishlist),
  onward: phraseMatcher(onward),
  placeOrder: phraseMatcher(placeOrder),
  quantity: phraseMatcher(quantity),
  register: phraseMatcher(register),
  relatedProducts: phraseMatcher(relatedProducts),
  remove: phraseMatcher(remove),
  showMore: phraseMatcher(showMore),
  signIn: phraseMatcher(signIn),
  soldOut: phraseMatcher(soldOut),
  terms: phraseMatcher(terms),
  total: phraseMatcher(total),
  trouble: phraseMatcher(trouble),
  update: phraseMatcher(update),
  wallet: phraseMatcher(wallet),
} as const;
