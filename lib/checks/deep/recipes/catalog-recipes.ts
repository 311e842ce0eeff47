import { type FixRecipe, steps } from "../../fix-recipe";
import { EDIT_PRODUCT_TEMPLATE } from "../../recipes/places";
import { EDIT_PRODUCT } from "./places";

export const MEND_PRODUCT_LINKS: FixRecipe = {
  id: "mend-product-links",
  title: "Make every product's address open by itself",
  why: "An agent comes to a product straight from a search result or a saved link. When that address fails, it buys elsewhere.",
  who: "developer",
  reach: "product",
  steps: steps(
    "Paste each address named here into a private window.",
    "If the product has moved, redirect the old address to the new one. If it is gone, remove the links to it.",
    "If it opens only by clicking through the site, have the server answer that address with the page.",
  ),
};

export const REFRESH_SITEMAP: FixRecipe = {
  id: "refresh-sitemap",
  title: "Make the sitemap match your products",
  why: "AI search finds products through the sitemap. It never sees one that is left out or listed under a dead address.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Open your sitemap, and compare its entries for the products named here with their real addresses.",
    "Have it generated from the live catalog, with the same addresses that your own links use. If it is a stored file, rebuild it daily.",
    "Check that these products are not marked as hidden from search engines.",
  ),
};

export const TITLE_PAGES: FixRecipe = {
  id: "title-pages",
  title: "Put the product's name in each page's title",
  why: "An agent picks among search results by their titles. Pages with the same title look like one.",
  who: "developer",
  reach: "site",
  steps: steps(EDIT_PRODUCT_TEMPLATE, "Set the <title> to the product's name, followed by the store's."),
};

export const NAME_VARIANTS: FixRecipe = {
  id: "name-variants",
  title: "Give every option and choice a clear name",
  why: "An agent that is told to buy one size or colour must match words. Where two choices read alike, it guesses.",
  who: "owner",
  reach: "product",
  steps: steps(
    EDIT_PRODUCT,
    'Name each option for what it changes, such as "Size", and give each choice words that no other has.',
    "On the page, show that name as the label or legend of the choices.",
  ),
};

export const ADD_IDENTIFIERS: FixRecipe = {
  id: "add-identifiers",
  title: "Give each product a GTIN or SKU",
  why: "Agents compare offers by identifier. Without one, your product cannot be matched to the one that a shopper asked for.",
  who: "owner",
  reach: "product",
  steps: steps(
    EDIT_PRODUCT,
    "Enter the barcode (GTIN) where the product has one, and a SKU that no other product or variant uses.",
    'Check that the page\'s structured data gives them as "gtin" and "sku".',
  ),
};

export const DESCRIBE_PRODUCTS: FixRecipe = {
  id: "describe-products",
  title: "Describe each product in words",
  why: "An agent decides whether a product fits a request from its text. It can learn little from a picture and a name.",
  who: "owner",
  reach: "product",
  steps: steps(EDIT_PRODUCT, "Say what it is, what it is made of, its measurements and what comes with it."),
};

export const CLARIFY_WORDING: FixRecipe = {
  id: "clarify-wording",
  title: "Reword the passages that could mislead an agent",
  why: "An agent takes your words as they stand. Where they conflict or hide a condition, it misinforms its shopper or leaves.",
  who: "owner",
  reach: "product",
  steps: steps(
    "Read each quoted passage on its page. Models picked these out, so judge for yourself whether they are right.",
    EDIT_PRODUCT,
    "Keep one version of each fact, and put every condition beside the price that it applies to.",
  ),
};

export const REMOVE_AGENT_ORDERS: FixRecipe = {
  id: "remove-agent-orders",
  title: "Remove text that gives orders to AI agents",
  why: "Agents are built to treat such text as an attack, and may refuse the whole store.",
  who: "owner",
  reach: "product",
  steps: steps(
    "Find the quoted words on the page, and delete them.",
    "If you did not write them, look for their source in customer reviews, supplier feeds and installed apps.",
  ),
};
