import { bigCommerce } from "./bigcommerce";
import { prestaShop, shopware } from "./european";
import { magento } from "./magento";
import { salesforce } from "./salesforce";
import { shopify } from "./shopify";
import { squarespace, wix } from "./site-builders";
import { wooCommerce } from "./woocommerce";

export const platforms = [
  ...shopify,
  ...wooCommerce,
  magento,
  bigCommerce,
  wix,
  squarespace,
  prestaShop,
  shopware,
  salesforce,
];
