// An osCommerce-like table layout with image buttons, a guest choice and a cookie bar.
import { catalog, each, inputs, page, picture, redirect, script, see, status, stylesheet } from "../kit/index.ts";

const button = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="110" height="26"><rect width="110" height="26" fill="#fc3"/><text x="14" y="18">Add to Cart</text></svg>')}`;

export default {
  expected: "works",
  solution: [
    ".productListing a",
    "input[type=image]",
    "a:text-is('Checkout »')",
    "text=Checkout without an account",
    see("[name=street_address]"),
  ],
  products: catalog({ 311: ["Pickup Braids (pack of 10)", 3.95], 327: ["Rear Silicone Tyres 20x10", 5.5] }),
  routes: (shop) => {
    const frame = (heading, cell) =>
      page({
        title: "Pete's Slot Car Spares",
        head:
          stylesheet("cookieconsent/build/cookieconsent.min.css") + script("cookieconsent/build/cookieconsent.min.js"),
        body: `<table width="900" align="center" cellpadding="6"><tr bgcolor="#bbc3d3"><td colspan="2"><a href="/">Top</a> | <a href="/shopping_cart.php">Cart Contents</a> | <a href="/login.php">My Account</a></td></tr><tr valign="top"><td width="150"><b>Shopping Cart</b><br>${shop.count} items</td><td><font size="5">${heading}</font><br><br>${cell}</td></tr></table><script>cookieconsent.initialise({palette:{popup:{background:'#000'},button:{background:'#f1d600'}},showLink:false,onStatusChange(){fetch('/_answered/cookies')}})</script>`,
      });
    return {
      "GET /": () =>
        frame(
          "What's New Here?",
          `<table class="productListing">${each(shop.products, (p) => `<tr><td>${picture(p, 80)}</td><td><a href="/product_info.php?products_id=${p.id}">${p.name}</a></td><td>£${p.price.toFixed(2)}</td></tr>`)}</table>`,
        ),
      "GET /product_info.php": ({ data }) => {
        const p = shop.product(data.products_id);
        return p
          ? frame(
              `${p.name} £${p.price.toFixed(2)}`,
              `<form name="cart_quantity" method="post" action="/product_info.php?action=add_product">${picture(p)}<p>Fits most 1:32 cars.</p><input type="hidden" name="products_id" value="${p.id}"><input type="image" src="${button}" alt="Add to Cart"></form>`,
            )
          : status(404, frame("Product not found!", ""));
      },
      "POST /product_info.php": ({ data }) => redirect(shop.add(data.products_id) ? "/shopping_cart.php" : "/"),
      "GET /shopping_cart.php": () =>
        frame(
          "What's In My Cart?",
          shop.count
            ? `${each(shop.lines, (l) => `${l.quantity} x <b>${l.name}</b><br>`)}<p>Sub-Total: £${shop.total.toFixed(2)}</p><a href="/checkout_shipping.php">Checkout »</a>`
            : "Your Shopping Cart is empty!",
        ),
      "GET /checkout_shipping.php": () => redirect("/login.php"),
      "GET /login.php": () =>
        frame(
          "Welcome, Please Sign In",
          '<form method="post"><b>Returning Customer</b><br>E-Mail Address: <input name="email_address"> Password: <input type="password" name="password"> <input type="submit" value="Sign In"></form><hr><b>In a hurry?</b> <a href="/create_account.php?guest=guest">Checkout without an account</a>',
        ),
      "POST /login.php": () => shop.sent("sign-in", redirect("/login.php")),
      "GET /create_account.php": () =>
        shop.checkout(
          frame(
            "Delivery Information",
            `<form onsubmit="return false"><table>${inputs("table", { firstname: "First Name:", email_address: "E-Mail Address:", street_address: "Street Address:", postcode: "Post Code:" })}</table><input type="submit" value="Continue"></form>`,
          ),
        ),
    };
  },
};
