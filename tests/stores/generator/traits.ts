import * as p from "../parts";

/** Ways to do one thing, by name. Any one from each group makes a working store. */
export type TraitGroup = Record<string, p.Design>;

function varying<Key extends keyof p.Design>(key: Key, values: Record<string, p.Design[Key]>): TraitGroup {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { [key]: value }]));
}

function sized(options: p.ProductPart): p.Design {
  return { range: p.firstSizeSoldOut, options };
}

const { topBar, stickyMasthead, tableLayout, darkSidebar, hoverMenu, burgerMenu } = p;
const { linkCard, pictureCard, stretchedLinkCard, newTabCard, clickableCard, quickAddCard } = p;
const { submitButton, submitInput, iconButton, imageInput, divButton, anchorButton, amongDecoys, withStickyTwin } = p;
const { checkoutLink, checkoutSubmit, checkoutScript, afterWallets, requiredTerms, termsEnableButton } = p;
const { labelledForm, placeholderForm, tableForm, signInAboveForm, oneClickOrderFirst } = p;

export const TRAITS: TraitGroup[] = [
  varying("layout", { topBar, stickyMasthead, tableLayout, darkSidebar, hoverMenu, burgerMenu }),
  varying("cartLink", { textCartLink: p.textCartLink, iconCartLink: p.iconCartLink, cartButton: p.scriptedCartButton }),
  varying("card", { linkCard, pictureCard, stretchedLinkCard, newTabCard, clickableCard, quickAddCard }),
  {
    featuredHome: {},
    featuredHomeAndLazyList: { listing: p.listingBelowTheFold },
    heroHome: { home: p.heroHome },
    fetchedList: { home: p.heroHome, listing: p.fetchedListing },
  },
  {
    jsonLd: {},
    productGroup: { markup: p.productGroupMarkup },
    microdata: { product: p.microdataSheet, markup: p.noMarkup },
    openGraph: { markup: p.openGraphOnly },
    noMarkup: { markup: p.noMarkup },
    longStory: { product: p.longStory },
    relatedFirst: { product: p.relatedFirst },
  },
  {
    noOptions: {},
    addOnly: { options: () => "" },
    selects: sized(p.selects),
    soldOutByText: sized(p.selectsMarkedByText),
    radios: sized(p.radios),
    radioPills: sized(p.hiddenRadioPills),
    pressedButtons: sized(p.pressedButtons),
    classSwatches: sized(p.classSwatches),
    borderTiles: sized(p.borderTiles),
    listBoxes: sized(p.listBoxes),
    dependentSelects: { range: p.colourAndSize, options: p.dependentSelects },
  },
  varying("control", {
    submitButton,
    submitInput,
    iconButton,
    imageInput,
    divButton,
    anchorButton,
    amongDecoys,
    withStickyTwin,
  }),
  varying("lines", { tableLines: p.tableLines, stepperLines: p.stepperLines, sentenceLines: p.sentenceLines }),
  {
    postToCart: {},
    postAndStay: { add: p.addAndStay, extras: [p.addedNotice] },
    toast: { buy: p.scriptedForm(p.feedback.toast) },
    countOnly: { buy: p.scriptedForm(p.feedback.count, "alert(reply.error)") },
    modal: { buy: p.scriptedForm(p.feedback.modal) },
    drawer: { ...p.drawerCart, buy: p.scriptedForm(p.feedback.drawer) },
    lateHydration: { buy: p.hydratedAfter(1200, p.feedback.toast) },
    lateCart: { buy: p.scriptedForm(p.feedback.goToCart), cart: p.lateCartPage },
  },
  varying("cartAction", {
    checkoutLink,
    checkoutSubmit,
    checkoutScript,
    afterWallets,
    requiredTerms,
    termsEnableButton,
  }),
  varying("checkoutForm", { labelledForm, placeholderForm, tableForm, signInAboveForm, oneClickOrderFirst }),
];

export const CHECKOUTS: TraitGroup = {
  guestLink: { checkout: p.guestLinkChoice },
  guestButton: { checkout: p.guestButtonChoice },
  handoff: { checkout: p.handOffTo("https://checkout.stripe.com/c/pay/cs_test_a1") },
};

export const OVERLAYS = varying("extras", {
  cookieBar: [p.cookieBar],
  cookieWall: [p.cookieWall],
  cookieShadow: [p.cookieWallInShadow],
  cookieModal: [p.cookieModalDialog],
  newsletter: [p.newsletterPopup(0)],
  lateNewsletter: [p.newsletterPopup(500)],
  escapeOnly: [p.escapeOnlyPromotion],
});
