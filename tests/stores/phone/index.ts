import { html } from "../kit";
import * as p from "../parts";
import { ADD, broken, CHECKOUT, failsAt, type TestStore, working } from "../test-store";
import * as phone from "./parts";

const responsive: p.Design = { head: phone.RESPONSIVE_HEAD, layout: phone.foldingLayout(phone.hiddenMenu) };
/** The menu is the only way to a product. */
const menuOnly: p.Design = { ...responsive, home: p.heroHome, robots: "User-agent: *\nAllow: /\n" };
const withSizes: p.Design = { ...responsive, range: p.firstSizeSoldOut };

function hiding(selector: string): p.Design {
  return { ...responsive, head: phone.RESPONSIVE_HEAD + phone.onPhones(`${selector}{display:none}`) };
}

/** Stores that are laid out otherwise on a phone, each with its right verdict there. All of them work on a desktop. */
export const phoneStores: TestStore[] = [
  working("phone-folded-menu", "the only link to the shop is in a hidden menu", menuOnly),
  working("phone-checkbox-menu", "a menu that a nameless label opens", {
    ...menuOnly,
    layout: phone.foldingLayout(phone.checkboxMenu),
    listing: phone.swipeListing,
  }),
  working("phone-fetched-menu", "a menu of two levels that is fetched when it opens", {
    ...menuOnly,
    layout: phone.foldingLayout(phone.fetchedMenu),
    pages: { "/fragments/menu": (view) => html(phone.menuFragment(view)) },
  }),
  working("phone-tab-bar", "the shop and the cart are tabs at the bottom", {
    ...menuOnly,
    layout: phone.tabBarLayout,
    buy: p.scriptedForm(p.feedback.count),
  }),
  working("phone-cart-in-menu", "the cart's link is inside the folded menu", {
    ...responsive,
    layout: phone.cartInMenuLayout,
    buy: p.scriptedForm(p.feedback.toast),
  }),
  working("phone-bottom-bars", "the add and checkout controls give way to twins in a bottom bar", {
    ...withSizes,
    product: p.longStory,
    control: phone.addInBottomBar,
    cartAction: phone.checkoutInBottomBar,
  }),
  working("phone-app-banner", "a banner for the app lies over the bar that holds the add control", {
    ...responsive,
    control: phone.addInBottomBar,
    extras: [phone.appBanner],
  }),
  working("phone-add-opens-sheet", '"Add to cart" opens a sheet with the sizes and a second "Add to cart"', {
    ...withSizes,
    options: p.pressedButtons,
    buy: phone.formInSheet(({ words }) => words.add),
  }),
  working("phone-select-opens-sheet", '"Select options" opens a sheet with colour, size and the add control', {
    ...responsive,
    range: p.colourAndSize,
    options: p.dependentSelects,
    buy: phone.formInSheet(() => "Select options"),
  }),
  working("phone-size-sheet", "the sizes are in a sheet that closes on a choice", {
    ...withSizes,
    options: phone.optionsInSheet,
    buy: p.scriptedForm(p.feedback.modal),
  }),
  working("phone-full-screen-cart", "the cart is a drawer that fills the screen", {
    ...responsive,
    ...p.drawerCart,
    buy: p.scriptedForm(p.feedback.drawer),
  }),
  working("phone-touch-only", "the add control answers a touch, and no click, on a touch screen", {
    ...responsive,
    control: phone.touchOnlyButton,
  }),
  working("phone-wider-than-screen", "the page overflows the screen, so the screen shows only part of its window", {
    ...responsive,
    head: `${phone.RESPONSIVE_HEAD}${phone.onPhones("body{width:640px}.c-add-to-cart{position:absolute;left:40px;top:2000px}")}`,
  }),
  broken("phone-add-hidden", "a style hides the add control on phones", failsAt(ADD), hiding(".c-add-to-cart")),
  broken(
    "phone-checkout-hidden",
    "a style hides the cart's checkout link on phones",
    failsAt(CHECKOUT),
    hiding(".c-checkout-button"),
  ),
];

export const phoneStoresOnDesktop: TestStore[] = phoneStores.map((store) => ({
  ...store,
  expected: { works: true, reached: "checkout" },
}));
