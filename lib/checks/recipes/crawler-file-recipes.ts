import { type FixRecipe, SETUP_PATH, steps } from "../fix-recipe";

export const PUBLISH_SITEMAP: FixRecipe = {
  id: "publish-sitemap",
  title: "Publish a sitemap",
  why: "A sitemap hands crawlers the list of your products. Without one they find only what they happen upon by following links.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify:
        "Shopify serves /sitemap.xml by itself once the store has no password (Online Store > Preferences). A headless storefront needs a sitemap route of its own.",
      woocommerce:
        'Under Settings > Reading, untick "Discourage search engines", so that WordPress serves /wp-sitemap.xml; or turn on the sitemap in your SEO plugin.',
      magento:
        "Go to Marketing > SEO & Search > Site Map, add a sitemap and choose Save & Generate. Schedule it under Stores > Configuration > Catalog > XML Sitemap.",
      bigcommerce: "BigCommerce serves its sitemap at /xmlsitemap.php once the store is launched.",
      wix: "Wix serves /sitemap.xml once the site is published and, in SEO Settings, search engines may index it.",
      squarespace: "Squarespace serves /sitemap.xml once Settings > Site Availability is set to Public.",
      prestashop:
        'Install the free "Google sitemap" module, generate the sitemap, and add the cron address that it shows.',
      shopware: "Set the refresh strategy under Settings > Sitemap, and run bin/console sitemap:generate once.",
      opencart:
        "Enable a Google Sitemap feed under Extensions > Extensions > Feeds. OpenCart 3 ships with one; on OpenCart 4, install one from the marketplace.",
      generic: "Serve an XML sitemap at /sitemap.xml that lists every product page, generated from your catalogue.",
    },
    'Name its full address in robots.txt, on a line that starts with "Sitemap:", and remove any such line that points to a missing file.',
    "Open that address in a private window. It should list your pages, and not show your store's design.",
  ),
};

export const PUBLISH_LLMS_TXT: FixRecipe = {
  id: "publish-llms-txt",
  title: "Add an llms.txt file",
  why: "llms.txt is a short plain-text guide to your store for AI assistants. It is a young convention that not every assistant reads, and it takes minutes to add.",
  who: "owner",
  reach: "site",
  steps: steps(
    "Save a text file named llms.txt with your store's name, one sentence on what you sell, and links to your main pages.",
    {
      shopify:
        "Shopify generates /llms.txt for its own storefronts, unless the theme has templates/llms.txt.liquid. Under Online Store > Themes > Edit code, put the text in that template, or add it. A headless storefront serves it as a route.",
      woocommerce:
        "Upload it to the folder that holds wp-config.php, or switch on the llms.txt feature of Yoast SEO or Rank Math.",
      magento: "Upload it to the pub/ folder, and make sure that your web server serves .txt files from there.",
      bigcommerce:
        "Upload it by WebDAV to the content folder, and under Settings > 301 Redirects send /llms.txt to /content/llms.txt.",
      wix: "In your dashboard's SEO page, open llms.txt under Tools and settings, turn it on and paste the text.",
      squarespace: 'Upload it as a file link, then add "/llms.txt -> /s/llms.txt 301" under URL Mappings.',
      prestashop: "Upload it to the shop's root folder, next to robots.txt.",
      shopware: "Upload it to the public/ folder.",
      opencart:
        "Upload it to the store's root folder, next to robots.txt. OpenCart's .htaccess denies .txt files other than robots.txt, so exempt this one too.",
      generic: "Serve it at /llms.txt as plain text, ahead of any catch-all route.",
    },
    "Open /llms.txt on your store. You should see the bare text, and not a web page.",
  ),
};

export const OFFER_UCP: FixRecipe = {
  id: "offer-ucp",
  title: "Offer agents a working checkout channel (UCP)",
  why: "The Universal Commerce Protocol lets an agent buy without a browser. Where the platform keeps agents out of the browser checkout, as Shopify does by its own policy, it is their only way to buy.",
  who: "developer",
  reach: "site",
  steps: steps(
    {
      shopify:
        "Shopify publishes this for you, so there is nothing to code. Make sure that the store has no password (Online Store > Preferences), and that a proxy or headless storefront passes /.well-known/ucp on to Shopify. If it still fails, send this report to Shopify support.",
      woocommerce: "Use a plugin that provides UCP, and leave /.well-known/ucp out of your cache and redirect rules.",
      magento: "Use a module that provides UCP, and let your web server pass /.well-known/ucp on to Magento.",
      bigcommerce:
        "Ask BigCommerce whether UCP is offered for your store. Serving your own manifest takes a proxy or a headless storefront.",
      wix: "Wix controls /.well-known/, so ask Wix support whether UCP is offered for your store.",
      squarespace: "Squarespace controls /.well-known/, so ask its support whether UCP is offered for your store.",
      prestashop: "Use a module that provides UCP, and check that .htaccess does not block /.well-known/ucp.",
      shopware: "Use an extension that provides UCP, and let your web server pass /.well-known/ucp on to Shopware.",
      opencart: "Use an extension that provides UCP, and check that .htaccess passes /.well-known/ucp on to it.",
      generic: "Serve a JSON manifest at /.well-known/ucp, as described at ucp.dev.",
    },
    "Open /.well-known/ucp. It should answer with JSON, without a redirect, and list a shopping service with an endpoint.",
    "Check that this endpoint answers without a password, sign-in or bot challenge.",
  ),
  link: { path: SETUP_PATH, label: "What a UCP manifest looks like" },
};
