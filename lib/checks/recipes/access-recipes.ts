import { type FixRecipe, steps } from "../fix-recipe";
import { READ_LOGS, RULE_OUT_ADD_ONS } from "./places";

export const EASE_FIREWALL: FixRecipe = {
  id: "ease-firewall",
  title: "Stop your bot protection from turning shoppers' agents away",
  why: "An agent cannot solve a challenge or argue with a refusal. It gives up, and offers its user another store.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Look up the time and address of this stop in your firewall's event log (in Cloudflare, under Security) to find the rule behind it.",
    {
      shopify:
        "Check any bot-blocking or country-blocking app, and any proxy in front of your domain. Shopify's own protection can be changed only by its support.",
      woocommerce:
        "Check your security plugin too (in Wordfence: Tools > Live Traffic), and your host's bot protection.",
      magento:
        "Check your Fastly or other WAF rules too, and Stores > Configuration > Security > Google reCAPTCHA Storefront.",
      bigcommerce:
        "Check any Cloudflare account of your own in front of the store. BigCommerce's own protection can be changed only by its support.",
      wix: "Check any app that blocks visitors or countries. Wix's own protection can be changed only by its support.",
      squarespace:
        "Check any proxy in front of your domain. Squarespace's own protection can be changed only by its support.",
      prestashop:
        "Check your security modules too, deny rules in .htaccess, and International > Localization > Geolocation.",
      shopware: "Check your host's or CDN's bot rules too, and the captcha choice under Settings > Basic information.",
      opencart: "Check your host's or CDN's bot rules too, and deny rules in .htaccess.",
      generic:
        "Check your CDN, your host and your web server for rules that refuse unknown browsers or data-centre addresses.",
    },
    "Let verified bots and signed agents through on the home page, products, cart and checkout. Use rate limits there, and keep challenges for sign-in and payment.",
    "To admit only this test, have your firewall accept a secret header, and give it to us when you order a walk.",
  ),
};

export const OPEN_STOREFRONT: FixRecipe = {
  id: "open-storefront",
  title: "Let visitors see your store without a password",
  why: "An AI shopper has no account or password, so it sees none of your products.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify: "Go to Online Store > Preferences and turn password protection off. Check any app that locks pages.",
      woocommerce:
        "Set WooCommerce > Settings > Site visibility to Live, and switch off any members-only or password plugin.",
      magento:
        "Remove Basic authentication from the web server or Fastly, and any website restriction or forced sign-in module.",
      bigcommerce: "Launch the store, and let the guest customer group see your categories.",
      wix: "In the editor, open each store page's Settings > Permissions and choose Everyone.",
      squarespace: "Set Settings > Site Availability to Public, and remove any password from the store page.",
      prestashop:
        "Enable the shop under Shop Parameters > General > Maintenance, and give the Visitor group access to your categories.",
      shopware: "Turn maintenance mode off in the sales channel, and deactivate any extension that forces a sign-in.",
      opencart:
        "Under System > Settings, edit the store: turn Maintenance Mode off on the Server tab, and Login Display Prices off on the Option tab.",
      generic: "Serve the home page and product pages to visitors who are not signed in.",
    },
    "If the store is meant to stay private for now, give us its storefront password or Basic credentials when you order a walk.",
  ),
};

export const MOVE_AGE_GATE: FixRecipe = {
  id: "move-age-gate",
  title: "Ask for age where a person is there to answer",
  why: "A robot's click is nobody's word on their age, so a careful agent stops at the question.",
  who: "owner",
  reach: "site",
  steps: steps(
    "Ask your legal adviser whether age may be checked at checkout or on delivery where you sell. This report is not legal advice.",
    {
      shopify: "Open your age verification app, or its app embed in the theme editor.",
      woocommerce: "Open your age gate plugin's settings.",
      magento: "Open your age verification module under Stores > Configuration.",
      bigcommerce: "Open your age verification app, or its script under Storefront > Script Manager.",
      wix: "Open the age verification lightbox or app in the editor.",
      squarespace: "Open the pop-up, or the snippet in Code Injection, that asks for age.",
      prestashop: "Open your age verification module under Modules > Module Manager.",
      shopware: "Open your age verification extension under Extensions > My extensions.",
      generic: "Find the component that asks for age.",
    },
    "If the law allows it, limit the question to restricted products, or move it to the checkout.",
  ),
};

export const TAME_OVERLAY: FixRecipe = {
  id: "tame-overlay",
  title: "Make the pop-up easy to close",
  why: "A pop-up that cannot be closed hides the button that an agent, or a customer using a keyboard, has to press.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify: "Find the pop-up in the theme editor, under App embeds or as a section, or in Shopify Forms.",
      woocommerce: "Find the pop-up in your pop-up or newsletter plugin.",
      magento: "Find the pop-up in its module's settings, or under Content > Widgets.",
      bigcommerce: "Find the pop-up in its app, or under Storefront > Script Manager.",
      wix: "Find the lightbox or pop-up in the editor's Pages panel.",
      squarespace: "Open Promotional Pop-Up among your marketing tools.",
      prestashop: "Find the pop-up's module under Modules > Module Manager.",
      shopware: "Find the pop-up's extension under Extensions > My extensions.",
      opencart:
        "Find the pop-up's module under Extensions > Extensions > Modules, or in the page's layout under Design > Layouts.",
      generic: "Find the component or third-party script that shows the pop-up.",
    },
    'Give it a real button labelled "Close", and let the Escape key close it too.',
    "Keep it off product, cart and checkout pages.",
  ),
};

export const MEND_SERVER_ERROR: FixRecipe = {
  id: "mend-server-error",
  title: "Mend the request that fails",
  why: "Your store answered with an error, or not at all. Customers who take the same step are likely to meet it too.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Repeat the step in a private window, with the browser's Network panel open, and note the request that fails.",
    READ_LOGS,
    RULE_OUT_ADD_ONS,
  ),
};

export const LINK_PRODUCTS: FixRecipe = {
  id: "link-products",
  title: "Link to your products from the home page",
  why: "An agent starts at your home page and follows a few links. Products that only a search box or a script reveals stay unseen.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify:
        "In the theme editor, add a Featured collection section to the home page, and put a collection in your main menu.",
      woocommerce: "Add a Product Collection block to the home page, and put the Shop page in your main menu.",
      magento:
        "Under Content > Pages, add a Products block to the home page, and set Include in Menu on your categories.",
      bigcommerce: "Mark some products as featured, and show Featured Products on the home page in Page Builder.",
      wix: "Add a product gallery to the home page, and put the Shop page in your site menu.",
      squarespace: "Add a product or summary block to the home page, and move the store page into the main navigation.",
      prestashop:
        "Enable the Featured products module on the home page, and add your categories to the Main menu module.",
      shopware:
        "Under Content > Shopping Experiences, add a product slider to the home layout, and show your categories in the navigation.",
      opencart:
        "Under Design > Layouts, add the Featured module to the Home layout, and keep your categories enabled for the top menu.",
      generic: "Show a few products on the home page, and link to your catalogue from the main menu.",
    },
    "Make each one an ordinary link to a page of its own, present in the HTML that your server sends.",
    "On that page, show the product's name as the main heading, its price and a buy button.",
  ),
};

export const RENDER_ON_SERVER: FixRecipe = {
  id: "render-on-server",
  title: "Send your pages with their content already in them",
  why: "Most AI crawlers run no scripts. A page that scripts fill is a blank page to them, with no product and no link.",
  who: "developer",
  reach: "site",
  steps: steps(
    {
      shopify:
        "In a headless storefront, fetch products on the server (in Hydrogen, in each route's loader). In a theme, print them with Liquid.",
      woocommerce: "Turn on server rendering in your headless front end, or use WooCommerce's own product templates.",
      magento: "Put a server-rendering or pre-rendering layer in front of PWA Studio or your other headless front end.",
      bigcommerce: "In a headless storefront, load products in server components, as Catalyst does.",
      wix: "Use Wix Stores' own pages, not an embedded shop, and load any Velo content inside $w.onReady, returning its promise.",
      squarespace: "Use a Squarespace store page, not a shop that a code block embeds.",
      prestashop: "Turn on server rendering in your headless front end, or use a theme based on Classic.",
      shopware: "Keep server rendering (ssr) on in your Nuxt-based front end, or use the default storefront.",
      generic:
        "Turn on server rendering or pre-rendering in your framework, for the home page, categories and products.",
    },
    'Give each product an address of its own, with no "#" in it, and link to it with an ordinary link.',
    "Choose View Page Source on your home page and on a product, and look for the product's name and price.",
  ),
};
