import { type FixRecipe, steps } from "../../fix-recipe";
import { EDIT_PAGES, LINK_FROM_FOOTER } from "./places";

export const PUBLISH_RETURNS: FixRecipe = {
  id: "publish-returns",
  title: "State your returns terms, and how to start a return",
  why: "A shopper who delegates a purchase often asks for one that can be sent back. An agent that cannot confirm this passes you over.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_PAGES,
    "Say in plain text how many days a customer has, who pays for the return, what is excluded, and whom to write to first.",
    LINK_FROM_FOOTER,
  ),
};

export const PUBLISH_SHIPPING: FixRecipe = {
  id: "publish-shipping",
  title: "State what shipping costs and how long it takes",
  why: "An agent compares the whole price and the day of arrival, and does so before it fills a cart.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_PAGES,
    "Say in plain text where you ship to, what it costs and how many days it takes.",
    LINK_FROM_FOOTER,
  ),
};

export const PUBLISH_CONTACT: FixRecipe = {
  id: "publish-contact",
  title: "Publish an e-mail address for customers",
  why: "An agent looks for a seller who can be reached before it spends someone's money, and must write to you if an order goes wrong.",
  who: "owner",
  reach: "site",
  steps: steps(
    EDIT_PAGES,
    "Give your business name, an e-mail address and a phone number as text, not in a picture.",
    LINK_FROM_FOOTER,
  ),
};

export const PUBLISH_LEGAL: FixRecipe = {
  id: "publish-legal",
  title: "Link your terms of sale and privacy policy",
  why: "An agent hands over a person's name and address, and must be able to show them the terms on which it did.",
  who: "owner",
  reach: "site",
  steps: steps(EDIT_PAGES, "Publish both as web pages, and link to them from the footer of every page."),
};

export const OFFER_TRACKING: FixRecipe = {
  id: "offer-tracking",
  title: "Let a guest follow an order",
  why: 'An agent buys as a guest, and is then asked "where is my order?". It needs a way to find out with no account.',
  who: "owner",
  reach: "site",
  steps: steps(
    "Offer a page where an order number and an e-mail address show the order's state, or send a tracking link by e-mail.",
    'Link that page from your footer as "Track your order", or say on your shipping page that a tracking link is sent.',
  ),
};

export const SERVE_HTTPS: FixRecipe = {
  id: "serve-https",
  title: "Serve the whole store over HTTPS",
  why: "An agent should not send a person's address over a connection that others can read.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Get a certificate from your host, or a free one from Let's Encrypt.",
    "Set the store's own address to https://, and redirect every http:// address to it.",
  ),
};
