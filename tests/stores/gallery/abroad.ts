import * as p from "../parts";
import { working } from "../test-store";

const sizes = p.firstSizeSoldOut;

/** Class names give nothing away, so the words have to be understood. */
const DESIGNS: Record<Exclude<keyof typeof p.languages, "en">, p.Design> = {
  de: { layout: p.hoverMenu, range: sizes, extras: [p.cookieWall], checkout: p.guestButtonChoice },
  fr: {
    layout: p.stickyMasthead,
    range: sizes,
    options: p.hiddenRadioPills,
    ...p.drawerCart,
    buy: p.scriptedForm(p.feedback.drawer),
  },
  es: { home: p.heroHome, markup: p.noMarkup, control: p.amongDecoys, checkoutForm: p.placeholderForm },
  it: { layout: p.burgerMenu, range: sizes, options: p.selectsMarkedByText, cartAction: p.requiredTerms },
  pt: {
    layout: p.darkSidebar,
    card: p.quickAddCard,
    buy: p.scriptedForm(p.feedback.modal),
    checkoutForm: p.signInAboveForm,
  },
  nl: { extras: [p.cookieModalDialog], product: p.relatedFirst, checkout: p.guestLinkChoice },
  sv: {
    layout: p.stickyMasthead,
    paths: p.opaquePaths,
    cartLink: p.iconCartLink,
    buy: p.scriptedForm(p.feedback.count),
  },
  da: {
    layout: p.burgerMenu,
    extras: [p.cookieWallInShadow],
    range: sizes,
    options: p.radios,
    cartAction: p.checkoutScript,
  },
  pl: {
    layout: p.tableLayout,
    product: p.microdataSheet,
    markup: p.noMarkup,
    control: p.submitInput,
    checkoutForm: p.tableForm,
  },
  tr: {
    layout: p.hoverMenu,
    range: sizes,
    options: p.classSwatches,
    buy: p.scriptedForm(p.feedback.toast),
    checkout: p.guestLinkChoice,
  },
  ru: {
    home: p.heroHome,
    markup: p.openGraphOnly,
    control: p.divButton,
    buy: p.scriptedForm(p.feedback.buttonText),
    lines: p.stepperLines,
  },
  ar: { extras: [p.newsletterPopup(0)], range: sizes, markup: p.noMarkup, checkoutForm: p.placeholderForm },
  ja: {
    layout: p.tableLayout,
    paths: p.queryPaths,
    range: sizes,
    control: p.imageInput,
    checkout: p.guestButtonChoice,
  },
  ko: {
    layout: p.hoverMenu,
    range: p.colourAndSize,
    options: p.dependentSelects,
    control: p.anchorButton,
    buy: p.scriptedForm(p.feedback.goToCart, "alert(reply.error)"),
  },
  zh: {
    card: p.newTabCard,
    markup: p.noMarkup,
    range: sizes,
    options: p.borderTiles,
    buy: p.scriptedForm(p.feedback.toast),
    checkoutForm: p.placeholderForm,
  },
};

export const abroad = Object.entries(DESIGNS).map(([lang, design]) =>
  working(`language-${lang}`, `a store in ${new Intl.DisplayNames("en", { type: "language" }).of(lang)}`, {
    words: p.languages[lang as keyof typeof DESIGNS],
    className: p.hashedClasses(lang),
    ...design,
  }),
);
