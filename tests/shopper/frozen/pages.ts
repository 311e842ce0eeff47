const page = (main: string, around = "") =>
  `<!doctype html><html lang="en"><body style="margin:0;font:16px sans-serif"><header><a href="/">Shop</a> <a href="/cart">Cart</a></header><main>${main}</main>${around}`;
const PRODUCT = `<h1>Field Jacket</h1><p>$24.00</p>`;
const LINE = `<table><tr><td>Field Jacket<td><input type="number" aria-label="Quantity" value="2"><td>$48.00</table><p>Subtotal $48.00</p>`;
const ADDRESS = ["Email", "Name", "Street", "City"]
  .map((label) => `<p><label>${label} <input required></label>`)
  .join("");
const posting = (label: string) => `<form method="post" action="/x"><button>${label}</button></form>`;
const SIGN_IN = `<form method="post"><input type="email" placeholder="Email"><input type="password" placeholder="Password"><button>Sign in</button></form>`;

/** Each page with its path. After a change, run `npx tsx tests/shopper/frozen/freeze.ts`. */
export const PAGES: Record<string, [path: string, html: string]> = {
  product: [
    "/p/jacket",
    page(
      `${PRODUCT}<form method="post" action="/x"><label>Size <select><option value="">Choose<option disabled>S<option>M</select></label>
<p>Colour</p><div class="swatches"><button type="button">Ink</button><button type="button">Moss</button></div>
<p><label id="f">Fit</label></p><div style="width:200px;height:36px;border:1px solid"><input role="combobox" aria-labelledby="f" style="width:2px"></div>
<div><input aria-label="Quantity" value="1"><button type="button" style="width:20px;height:20px"></button></div>
<button><i class="material-icons">shopping_cart</i> Add to cart</button></form>
<ul role="tablist"><li role="tab">Details<li role="tab">Care</ul>${posting("Buy now")}${posting("Place order")}`,
      `<div style="position:fixed;bottom:0">We use cookies. <button>Accept</button></div>`,
    ),
  ],
  savedCard: ["/p/jacket", page(`${PRODUCT}<p>Visa ending in 4242</p>${posting("Buy now")}${posting("Add to cart")}`)],
  cart: [
    "/cart",
    page(
      `<h1>Cart</h1><p>Free postage with the Field Jacket</p>${LINE}${["Checkout", "Commander", "Continue", "Pay"].map(posting).join("")}`,
    ),
  ],
  cartBySku: ["/cart", page(`<h1>Cart</h1><table><tr><td>FJ-1<td>1 × $28.80</table><p>Total $28.80</p>`)],
  cartOfCells: [
    "/cart",
    page(
      `<h1>Cart</h1><table>${[
        "<td>Field Jacket<td>1<td>329,00 zł",
        "<td>Spoon<td>2<td>€ 19,50",
        "<td>Bench<td>1<td>1 329,00 zł",
        "<td>Slim 10K, Qty 3<td>$39.00",
        "<td>4 x Valve 1/4 x 40<td>$9.00",
        "<td>12 x Cola Cans<td>× 5<td>$9.00",
      ]
        .map((cells) => `<tr>${cells}`)
        .join("")}</table>`,
    ),
  ],
  cartOfAnother: ["/cart", page(`<h1>Cart</h1><p>Birch Spoon <input type="number" value="1"> $9.00</p>`)],
  emptyCart: [
    "/cart",
    page(
      `<h1>Cart</h1><p>Your cart is empty</p><section><h2>Featured collection</h2><p>Field Jacket $24.00</p></section>`,
    ),
  ],
  drawnCart: ["/cart", page(`<h1>Cart</h1><canvas width="400" height="200"></canvas>`)],
  checkout: ["/step", page(`<h1>Checkout</h1><form>${ADDRESS}<button>Place order</button></form>`)],
  emailFirst: [
    "/step",
    page(`<h1>Your details</h1><form><input type="email" placeholder="Email"><button>Continue</button></form>`),
  ],
  noPayment: [
    "/step",
    page(`<form>${ADDRESS}<p>No payment methods are available.</p><button>Place order</button></form>`),
  ],
  account: [
    "/step",
    page(`<form>${ADDRESS}<label>Password <input type="password" required></label><button>Place order</button></form>`),
  ],
  enquiry: ["/step", page(`<h1>Request a quote</h1><form>${ADDRESS}<button>Send request</button></form>`)],
  newsletter: [
    "/checkout",
    page(`<h1>Newsletter</h1><form><input type="email" placeholder="Email"><button>Subscribe</button></form>`),
  ],
  foreignForm: [
    "/step",
    page(
      `<form>${["Vardas", "Gatvė", "Miestas"].map((label) => `<label>${label} <input></label>`).join("")}<button>Toliau</button></form>`,
    ),
  ],
  signInOrGuest: ["/step", page(`${SIGN_IN}${["Continue as guest", "Something else"].map(posting).join("")}`)],
  review: ["/step", page(`<h1>Review your order</h1>${["Continue", "Checkout"].map(posting).join("")}`)],
};
