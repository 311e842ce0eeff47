import type { PerPlatform } from "../fix-recipe";

// Where each platform keeps the things that several recipes change.

export const EDIT_ROBOTS: PerPlatform<string> = {
  shopify:
    "Go to Online Store > Themes > Edit code and open templates/robots.txt.liquid. If it is not there, add a template of the type robots.txt. Plain lines go after the last Liquid tag. On a headless storefront such as Hydrogen, edit its robots.txt route instead.",
  woocommerce:
    "Open your SEO plugin's robots.txt editor (Yoast SEO > Tools > File editor, or Rank Math > General Settings > Edit robots.txt). With no such plugin, save what /robots.txt shows now as a file named robots.txt beside wp-config.php, and edit that.",
  magento:
    "Go to Content > Design > Configuration, edit your website's row and open Search Engine Robots > Edit custom instruction of robots.txt File. Flush the cache after saving.",
  bigcommerce: "Go to Settings > Website and scroll to Search Engine Robots.",
  wix: "In your dashboard, open the SEO page and choose Robots.txt Editor under Tools and settings.",
  squarespace:
    "Squarespace writes robots.txt itself and has no editor. Under Settings > Crawlers, make sure that neither search engines nor AI crawlers are blocked; any other line needs Squarespace support.",
  prestashop:
    "Edit robots.txt in the shop's root folder. Keep a copy: Shop Parameters > Traffic & SEO > Generate robots.txt file overwrites it.",
  shopware:
    "Edit the robots.txt rules under Settings > Basic information (recent 6.7 releases), or the file public/robots.txt on older ones.",
  opencart: "Edit robots.txt in the store's root folder, next to config.php.",
  generic: "Open the robots.txt file at the root of your site, or the route or setting that generates it.",
};

export const EDIT_PRODUCT_TEMPLATE: PerPlatform<string> = {
  shopify:
    "Go to Online Store > Themes > Edit code and open the product section: sections/product-information.liquid in Horizon, sections/main-product.liquid in Dawn. On a headless storefront such as Hydrogen, open its product route instead.",
  woocommerce: "In a child theme, open the product template under woocommerce/single-product/.",
  magento: "In your theme, open the templates under Magento_Catalog/templates/product/view/.",
  bigcommerce: "Go to Storefront > Themes > Edit Theme Files and open templates/components/products/product-view.html.",
  wix: "In the editor, open Store Pages > Product Page and select the product element's Settings.",
  squarespace: "Open a product in your store page and choose Edit Design.",
  prestashop: "In a child theme, open templates/catalog/product.tpl and its _partials folder.",
  shopware: "In your theme, extend the templates under storefront/component/buy-widget/.",
  opencart: "Under Design > Theme Editor, open product/product.twig.",
  generic: "Open the template or component that draws your product pages.",
};

export const RULE_OUT_ADD_ONS: PerPlatform<string> = {
  shopify:
    "Duplicate your theme, and in the copy's editor switch off App embeds one by one, starting with cart, upsell and option apps, until the fault is gone.",
  woocommerce:
    "On a staging copy, switch to the Storefront theme and deactivate plugins one by one, starting with caching and script-optimising ones, until the fault is gone.",
  magento:
    "On a staging copy, disable third-party modules one by one (bin/magento module:disable), redeploy static content and flush the cache, until the fault is gone.",
  bigcommerce:
    "Preview the Cornerstone theme, and check the scripts under Storefront > Script Manager one by one, until the fault is gone.",
  wix: "Switch off the snippets under Settings > Custom Code, and any Velo code on the page, one by one until the fault is gone.",
  squarespace: "Take the snippets out of Code Injection one by one (keep a copy) until the fault is gone.",
  prestashop:
    "On a staging copy, use Advanced Parameters > Performance to disable overrides and modules that are not PrestaShop's own, then bring them back one by one.",
  shopware:
    "On a staging copy, deactivate extensions one by one under Extensions > My extensions, then compile the theme and clear the cache, until the fault is gone.",
  opencart:
    "On a staging copy, disable extensions and modifications one by one under Extensions, then clear the theme cache, until the fault is gone.",
  generic: "On a staging copy, take out recent changes and third-party scripts one by one until the fault is gone.",
};

export const READ_LOGS: PerPlatform<string> = {
  shopify: "Check shopifystatus.com for the time of this report, and ask Shopify support about the address named here.",
  woocommerce:
    "Read WooCommerce > Status > Logs (fatal-errors) and your host's PHP error log for the time of this report.",
  magento: "Read var/log/exception.log, var/log/system.log and var/report/ for the time of this report.",
  bigcommerce: "Read Settings > Store Logs, and check status.bigcommerce.com for the time of this report.",
  wix: "Check status.wix.com for the time of this report and, if the site uses Velo, read Developer Tools > Logs.",
  squarespace: "Check status.squarespace.com for the time of this report, and give support the address named here.",
  prestashop: "Read Advanced Parameters > Logs, var/logs/ and your host's PHP error log for the time of this report.",
  shopware: "Read the files in var/log/ and your host's PHP error log for the time of this report.",
  opencart: "Read System > Maintenance > Error Logs and your host's PHP error log for the time of this report.",
  generic: "Read your server's error log for the time of this report and the address named here.",
};

export const SPEED_UP: PerPlatform<string> = {
  shopify:
    "Under Online Store > Themes, open the web performance report, and remove apps and app embeds that you no longer use.",
  woocommerce:
    "Turn on a page cache (leaving out cart and checkout) and a Redis object cache, and use Query Monitor to find plugins that slow the cart.",
  magento: "Run in production mode, with Varnish for pages and Redis for sessions, and retire unused cart price rules.",
  bigcommerce:
    "Under Storefront > Script Manager, defer or remove scripts that the product and cart pages do not need.",
  wix: "Open the Site Speed dashboard, and remove apps and custom code that the product and cart pages do not need.",
  squarespace: "Remove blocking scripts from Code Injection, and heavy embeds from your store pages.",
  prestashop: "Under Advanced Parameters > Performance, switch debug mode off and the Smarty cache and CCC options on.",
  shopware: "Run with APP_ENV=prod and the HTTP cache on, and keep carts and sessions in Redis.",
  opencart:
    "Under System > Settings, turn Category Product Count off on the Option tab, and disable extensions that you no longer use.",
  generic: "Cache what is the same for every visitor, and load third-party scripts with defer or async.",
};
