import type { PerPlatform } from "../../fix-recipe";

export const EDIT_PRODUCT: PerPlatform<string> = {
  shopify: "Go to Products and open the product. The bulk editor changes many at once.",
  woocommerce: "Go to Products and open the product. Its codes and variations are under Product data.",
  magento: "Go to Catalog > Products and open the product.",
  bigcommerce: "Go to Products and open the product.",
  wix: "In your dashboard, open Store Products and choose the product.",
  squarespace: "Open the Products panel and choose the product.",
  prestashop: "Go to Catalog > Products and open the product.",
  shopware: "Go to Catalogues > Products and open the product.",
  opencart: "Go to Catalog > Products and open the product. Its codes are on the Data tab.",
  generic: "Open the product in your store's back office.",
};

export const EDIT_PAGES: PerPlatform<string> = {
  shopify: "Policies are under Settings > Policies, and other pages under Online Store > Pages.",
  woocommerce: "Go to Pages and add or edit the page.",
  magento: "Go to Content > Pages and add or edit the page.",
  bigcommerce: "Go to Storefront > Web Pages and add or edit the page.",
  wix: "In the editor, open Pages & Menu and add or edit the page.",
  squarespace: "Open the Pages panel and add or edit the page.",
  prestashop: "Go to Design > Pages and add or edit the page.",
  shopware: "Make a shop page under Content > Shopping Experiences, and assign it to a footer category.",
  opencart: "Go to Catalog > Information and add or edit the page.",
  generic: "Add or edit the page in your store's back office.",
};

export const LINK_FROM_FOOTER =
  "Link to it from the footer of every page, under a plain name, and leave it open in robots.txt.";
