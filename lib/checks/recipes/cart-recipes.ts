import { type FixRecipe, type PerPlatform, steps } from "../fix-recipe";
import { EDIT_PRODUCT_TEMPLATE, RULE_OUT_ADD_ONS } from "./places";

const CHECK_STOCK: PerPlatform<string> = {
  shopify: "Under Products > Inventory, check that the product is available at a location that fulfils online orders.",
  woocommerce: "Edit the product and check Product data > Inventory, and that every variation has a price.",
  magento: "Under Catalog > Products, check the product's Stock Status and Salable Quantity, then reindex.",
  bigcommerce: "Edit the product and check Inventory and Purchasability.",
  wix: "Under Products > Inventory, check the product and each of its variants.",
  squarespace: "Edit the product and check its stock, for each variant.",
  prestashop: 'Edit the product and check its stock, and that "Available for order" is on and catalog mode is off.',
  shopware: "Under Catalogues > Products, check the product's stock, Clearance sale setting and sales channel.",
  opencart:
    "Under Catalog > Products, check the product's Quantity, Out Of Stock Status and Date Available on the Data tab.",
  generic: "Check the product's stock level, and that it is switched on for sale.",
};

export const RESTOCK: FixRecipe = {
  id: "restock",
  title: "Put products that can be bought up front",
  why: "An agent tries the first few products that it meets. When those are sold out, it moves on to another store.",
  who: "owner",
  reach: "product",
  steps: steps(CHECK_STOCK, "Sort sold-out products to the end of your home page and category lists, or hide them."),
};

export const PLAIN_ADD_BUTTON: FixRecipe = {
  id: "plain-add-button",
  title: "Give product pages a plain add-to-cart button",
  why: "An agent looks for a button that says what it does. One that is missing, unlabelled or drawn only by a script may never be pressed.",
  who: "developer",
  reach: "product",
  steps: steps(
    EDIT_PRODUCT_TEMPLATE,
    {
      shopify: "Keep the Buy buttons block, whose form posts to /cart/add, on the product template.",
      woocommerce: "Keep the standard add-to-cart form or block, and switch off any catalogue-mode plugin.",
      magento: "Keep addtocart.phtml inside the product_addtocart_form form.",
      bigcommerce: "Keep the add-to-cart component inside the form that posts to cart.php.",
      wix: "Show the Add to Cart button among the page's elements.",
      squarespace: "Remove any custom CSS or script that hides or replaces the Add to Cart button.",
      prestashop: "Keep product-add-to-cart.tpl inside the add-to-cart-or-refresh form.",
      shopware: "Keep buy-widget-form.html.twig, whose form posts to /checkout/line-item/add.",
      opencart: "Keep the button-cart button, and the script that posts it, in product.twig.",
      generic: "Render a form with a submit button on the server, and let scripts enhance it.",
    },
    'Label the button in words, such as "Add to cart", and check that it shows in View Page Source.',
  ),
};

export const MEND_ADD: FixRecipe = {
  id: "mend-add",
  title: "Make the add-to-cart button fill the cart",
  why: "Nothing can be bought until it is in the cart. A first-time customer who takes the same steps may be stopped too.",
  who: "developer",
  reach: "product",
  steps: steps(
    "Open this product in a private window, leave any cookie question unanswered, add it, and open the cart.",
    CHECK_STOCK,
    "With the browser's Network panel open, see that the click sends a request, that it succeeds, and that it sets the cart's cookie. The cart must never be served from a page cache.",
    RULE_OUT_ADD_ONS,
  ),
};

export const MEND_SCRIPT_ERROR: FixRecipe = {
  id: "mend-script-error",
  title: "Mend the script error that stops the purchase",
  why: "A script on your page crashed, and the step did not happen. The same script runs for your customers.",
  who: "developer",
  reach: "site",
  steps: steps(
    "Repeat the step in a private window with the browser's Console open, leaving any cookie question unanswered. The error quoted here names its file and line there.",
    RULE_OUT_ADD_ONS,
    "Make sure that buying does not depend on an analytics or advertising script having loaded.",
  ),
};

export const CONFIRM_ADD: FixRecipe = {
  id: "confirm-add",
  title: "Show that the product was added",
  why: "An agent that sees no sign of success clicks again, and its user ends up with two.",
  who: "developer",
  reach: "site",
  steps: steps(
    {
      shopify: "In the theme editor, under Theme settings > Cart, choose the drawer or the pop-up notification.",
      woocommerce:
        'Under WooCommerce > Settings > Products, tick "Redirect to the cart page after successful addition", or restore your theme\'s notices.',
      magento:
        'Under Stores > Configuration > Sales > Checkout > Shopping Cart, turn on "After Adding a Product Redirect to Shopping Cart", or restore the messages block.',
      bigcommerce: "Restore the cart preview dialog and the header's cart count in your theme.",
      wix: "In the product page's settings, set the Add to Cart button to open the side cart or the cart page.",
      squarespace: "Show the cart icon in your site header, so that its count is seen to rise.",
      prestashop: "Enable the Shopping cart module and its Ajax cart option.",
      shopware: "Restore the off-canvas cart, which the default theme opens after an add.",
      opencart: "Restore the success alert and the header's cart refresh in the script of product.twig.",
      generic: "After a successful add, open the cart or raise the count on the cart link.",
    },
    'Also show a message such as "Added to your cart", in an element with role="status".',
  ),
};

export const LABEL_CONTROLS: FixRecipe = {
  id: "label-controls",
  title: "Make your buying controls real, labelled buttons",
  why: "Many agents see a page as a screen reader does: as a list of named buttons and fields. A control with no role or name, or under a pop-up, is not on that list.",
  who: "developer",
  reach: "site",
  steps: steps(
    EDIT_PRODUCT_TEMPLATE,
    "Use button, select and radio elements for the controls named here, in place of clickable boxes.",
    "Give each one visible text, a label or an aria-label, and keep banners and pop-ups from covering it.",
    "Check that you can choose options, add and check out with the Tab, arrow and Enter keys alone.",
  ),
};
