import { type FixRecipe, type PerPlatform, steps } from "../fix-recipe";
import { RULE_OUT_ADD_ONS } from "./places";

const PRODUCT_MARKUP_SOURCE: PerPlatform<string> = {
  shopify:
    "Go to Online Store > Themes > Edit code. A theme prints its product data in the product section: sections/product-information.liquid in Horizon, sections/main-product.liquid in Dawn. On a headless storefront such as Hydrogen, open its product route instead.",
  woocommerce:
    "WooCommerce writes product data by itself when the template runs the woocommerce_single_product_summary hook. Restore that hook if a theme or page builder dropped it, or turn on Product schema in your SEO plugin.",
  magento:
    "Add a block to catalog_product_view.xml in your theme whose template prints JSON-LD from the current product, or install a structured data module. Flush the cache.",
  bigcommerce:
    "Under Storefront > Themes > Edit Theme Files, make sure that the product page includes components/products/schema, as the Cornerstone theme does.",
  wix: "Under SEO Settings > Products > Customize defaults, open Structured data markup and switch the Product preset on, or reset it.",
  squarespace:
    "Squarespace writes product data for items of a store page. Sell from the item's own page, not only from a product block, and give the item a price and a stock level.",
  prestashop:
    "Make sure that your theme's product.tpl includes _partials/microdata/product-jsonld.tpl, as the Classic theme does since 1.7.8. Clear the cache.",
  shopware:
    "The default storefront marks up the product in its buy widget. Restore those blocks if your theme overrides them, or add JSON-LD to the product page's meta.html.twig.",
  opencart:
    "OpenCart writes no product data by itself, and its product template has no plain price to print. Add it in catalog/controller/product/product.php, best as a modification so that an update keeps it.",
  generic:
    "In the product page's template, print a schema.org Product block as JSON-LD, filled from the same data as the price and stock that the page shows.",
};

const VALIDATE =
  "Paste a product's address into validator.schema.org, and see that it finds the product with no errors.";

export const ADD_PRODUCT_MARKUP: FixRecipe = {
  id: "add-product-markup",
  title: "State your product's name, price and stock for machines",
  why: "Assistants compare products by their structured data. Without it they must guess which number on the page is the price, and may quote it wrongly or pass the product over.",
  who: "developer",
  reach: "product",
  steps: steps(
    PRODUCT_MARKUP_SOURCE,
    "Each product needs its name and an offer with the price (a plain number above zero), a three-letter currency code and its availability. Replace an incomplete block; do not add a second one beside it.",
    VALIDATE,
  ),
};

export const SERVE_MARKUP: FixRecipe = {
  id: "serve-markup",
  title: "Put product data in the page as it is served",
  why: "Most AI crawlers run no scripts. Product data that a script adds later does not exist for them.",
  who: "developer",
  reach: "product",
  steps: steps(
    "Find the app, tag manager or script that adds the product data, and have the server write it instead.",
    PRODUCT_MARKUP_SOURCE,
    "Choose View Page Source on a product page and search for the price inside the product data.",
  ),
};

export const COMPLETE_MARKUP: FixRecipe = {
  id: "complete-markup",
  title: "Round out your structured data",
  why: "Shipping, returns and who you are often decide which store an assistant recommends. A block with a syntax error is lost on strict readers.",
  who: "developer",
  reach: "site",
  steps: steps(
    PRODUCT_MARKUP_SOURCE,
    "Mend any block that is named here as malformed, by printing its values through a JSON encoder.",
    "Add what is missing and true of your store: Organization on the home page, BreadcrumbList, shippingDetails and hasMerchantReturnPolicy. Add AggregateRating only for real reviews that the page shows.",
    VALIDATE,
  ),
};

export const MATCH_PRICES: FixRecipe = {
  id: "match-prices",
  title: "Make your stated price agree with the one you charge",
  why: "An assistant quotes the price in your structured data. When the page or the cart shows another, it has misled its user, and may drop the purchase.",
  who: "developer",
  reach: "product",
  steps: steps(
    "Compare the prices named here. A sale price, tax, a currency converter or an old cached page is the usual cause.",
    PRODUCT_MARKUP_SOURCE,
    "Give each variant its own offer, at the price that a shopper pays today. Then clear your page cache.",
    RULE_OUT_ADD_ONS,
  ),
};

export const ADD_OPEN_GRAPH: FixRecipe = {
  id: "add-open-graph",
  title: "Add link preview tags to your product pages",
  why: "Open Graph tags give a product its title and picture when a chat or assistant shows its link, and are what agents fall back on when other data is missing.",
  who: "developer",
  reach: "product",
  steps: steps(
    {
      shopify:
        "Under Edit code, make sure that layout/theme.liquid renders the meta-tags snippet in its head, as the Dawn theme does. On a headless storefront such as Hydrogen, add the tags in its product route instead.",
      woocommerce: "Turn on Open Graph in your SEO plugin (in Yoast SEO: Settings > Site features).",
      magento: "Restore the opengraph.general block (layout catalog_product_opengraph.xml) if your theme removes it.",
      bigcommerce: "Edit the product and fill in Open Graph Sharing. Your theme's base.html must print head.meta_tags.",
      wix: "Under SEO Settings > Products > Customize defaults, set the social share title and image.",
      squarespace: "Edit the product and give it an image or a social sharing image. Squarespace writes the tags.",
      prestashop:
        "Restore the og: tags in your theme's templates/_partials/head.tpl and catalog/product.tpl from the Classic theme.",
      shopware: "Restore the layout_head_meta_tags_opengraph block in your theme's meta.html.twig for product pages.",
      opencart:
        "OpenCart writes no such tags by itself. Add them in catalog/controller/product/product.php, best as a modification so that an update keeps them.",
      generic: "In the head of the product page's template, print og:title and og:image from the product's own data.",
    },
    "Give every product a main image.",
    "Choose View Page Source on a product page and search for og:title and og:image.",
  ),
};
