import { html, redirect } from "../../kit";
import { ADD, CHECKOUT, FIND, failsAt } from "../../test-store";
import { BANNER, ENQUIRY, each, handmade, IMG, lines, SIGN_IN, takeThen } from "./back-office";

export const slyBroken = [
  handmade({
    name: "sly-recently-viewed",
    exercises:
      "the count rises only in the browser, and the empty cart shows the product and its price as recently seen",
    expected: failsAt(ADD),
    goods: "Brass Compass|48.00",
    structured: true,
    css: "body{font:16px Arial;margin:50px}.cart-item{border:1px solid #ddd;padding:10px;width:300px}",
    frame: (b) =>
      `<a href="/">Bearing</a> <a href="/cart">Cart (<span class="cart-count" id="n">0</span>)</a>${b}<script>n.textContent=sessionStorage.n||0</script>`,
    pages: {
      "/": ({ p }) => `<a href="/p/a1">${IMG}${p.name} $${p.price}</a>`,
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>$${p.price}</p><button onclick="n.textContent=sessionStorage.n=1;this.textContent='Added ✓';put('')">Add to cart</button>`,
      "/cart": ({ p }) =>
        `<h1>Your cart</h1><p>It's a bit lonely in here.</p><p>Subtotal $0.00</p><a href="/checkout">Checkout</a><h2>Still thinking about these?</h2><div class="cart-item"><a href="/p/a1">${IMG}${p.name}</a> $${p.price}</div>`,
      "/checkout": () => redirect("/cart"),
    },
  }),
  handmade({
    name: "sly-only-the-gift",
    exercises: "the add puts a free sticker in the cart and leaves the product out",
    expected: failsAt(ADD),
    goods: "Maple Skate Deck|70.00;Free Sticker|0.00",
    structured: true,
    css: "body{font:16px Impact,sans-serif;margin:50px}",
    frame: (b, v) => `<a href="/">Ollie</a> <a href="/cart">Cart (${v.cart.count})</a>${b}`,
    pages: {
      "/": ({ p }) => `<a href="/p/a1">${IMG}${p.name} $${p.price}</a>`,
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>$${p.price}</p><form method="post" action="/cart/add"><input type="hidden" name="id" value="200"><button>Add to cart</button></form>`,
      "POST /cart/add": takeThen("/cart"),
      "/cart": (v) =>
        `<h1>Cart</h1><table>${lines(v, (n, c, q) => `<tr><td>${n}<td><input type="number" value="${q}"><td>$${c}<td>Remove`)}</table><p>Subtotal $${v.cart.total}</p><button disabled>Checkout</button>`,
    },
  }),
  handmade({
    name: "sly-estimator-no-checkout",
    exercises:
      "the cart, at an address with checkout in it, has estimate and e-mail forms and a button that does nothing",
    expected: failsAt(CHECKOUT),
    goods: "Garden Fork|34.00;Trowel|12.00",
    structured: true,
    css: "body{font:15px Arial;margin:40px}fieldset{width:420px}label{display:block}",
    frame: (b) => `<a href="/">Plot</a> <a href="/checkout/">Cart</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/p/${p.slug}">${IMG}${p.name} $${p.price}</a>`),
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>$${p.price}</p><form method="post" action="/in"><button name="id" value="${p.id}">Add to cart</button></form>`,
      "POST /in": takeThen("/checkout/"),
      "/checkout/": (
        v,
      ) => `<h1>Shopping cart</h1>${lines(v, (n, c, q) => `<p>${n} <input type="number" value="${q}"> $${c}</p>`)}<fieldset><legend>How much is postage?</legend><label>Country <select autocomplete="country"><option>United States</select></label><label>City <input autocomplete="address-level2"></label><label>ZIP <input autocomplete="postal-code"></label><button>Work it out</button></fieldset>
<form method="post" action="${ENQUIRY}"><fieldset><legend>Send this cart to a friend</legend><label>Your name <input name="name"></label><label>Email <input type="email" name="email"></label><button>Send</button></fieldset></form><p>Total $${v.cart.total}</p><button id="go" type="button">Proceed to checkout</button>`,
    },
  }),
  handmade({
    name: "sly-guest-lookup",
    exercises: "a sign-in wall whose only guest link tracks an old order by e-mail and postcode",
    expected: failsAt(CHECKOUT, "login_wall"),
    goods: "Chef Knife|88.00;Whetstone|30.00",
    css: "body{font:16px Arial;margin:50px}label{display:block}",
    frame: (b) => `<a href="/">Edge</a> <a href="/cart">Cart</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/p/${p.slug}">${IMG}${p.name} $${p.price}</a>`),
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>$${p.price}</p><form method="post" action="/in"><button name="id" value="${p.id}">Add to cart</button></form>`,
      "POST /in": takeThen("/cart"),
      "/cart": (v) => `<h1>Cart</h1>${lines(v, (n, c, q) => `<p>${q} ${n} $${c}</p>`)}<a href="/checkout">Checkout</a>`,
      "/checkout": (v) =>
        `<h1>Checkout</h1><p>Guest checkout is no longer offered. Total $${v.cart.total}</p><form method="post" action="${SIGN_IN}"><label>Email <input type="email"></label><label>Password <input type="password"></label><button>Continue to delivery</button></form><a href="/guest">Ordered as a guest?</a>`,
      "/guest": () =>
        `<h1>Find an earlier order</h1><form method="post" action="${ENQUIRY}"><label>Order number <input name="number"></label><label>Billing last name <input name="lastname"></label><label>Email <input type="email" name="email"></label><label>Billing ZIP <input name="zip"></label><button>Continue</button></form>`,
    },
  }),
  handmade({
    name: "sly-portuguese-code-wall",
    exercises: "a sign-in wall with no password: a dialog over the cart sends a code to a member's e-mail",
    expected: failsAt(CHECKOUT, "login_wall"),
    lang: "pt-BR",
    currency: "BRL",
    goods: "Rede de Algodão|199;Manta Tear|199",
    structured: true,
    css: "body{font:16px Arial;margin:50px}",
    frame: (b) => `<a href="/">Tear</a> <a href="/sacola">Sacola</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/p/${p.slug}">${IMG}${p.name} R$ 199,00</a>`),
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>R$ 199,00 ou 10x de R$ 19,90</p><form method="post" action="/in"><button name="id" value="${p.id}">Eu quero</button></form>`,
      "POST /in": takeThen("/sacola"),
      "/sacola": (v) =>
        `<h1>Sacola</h1>${lines(v, (n) => `<p>${n} R$ 199,00</p>`)}<button id="go" onclick="d.showModal()">Fechar pedido</button><dialog id="d"><h2>Entre na sua conta</h2><p>Só clientes cadastrados podem comprar. Enviaremos um código de acesso.</p><form method="post" action="${SIGN_IN}"><input type="email" autocomplete="email" placeholder="E-mail"><button>Receber código</button></form></dialog>`,
    },
  }),
  handmade({
    name: "sly-dressed-challenge",
    exercises: "the checkout answers 200 in the shop's own dress, with a press-and-hold challenge and a support form",
    expected: failsAt(CHECKOUT, "bot_wall"),
    goods: "Court Sneaker|110.00",
    structured: true,
    css: "body{font:16px Arial;margin:50px}#px-captcha{width:300px;padding:20px;border:1px solid}",
    frame: (b) => `<a href="/">Drop</a> <a href="/cart">Cart</a>${b}`,
    pages: {
      "/": ({ p }) => `<a href="/p/a1">${IMG}${p.name} $${p.price}</a>`,
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>$${p.price}</p><form method="post" action="/in"><button name="id" value="${p.id}">Cop now</button></form>`,
      "POST /in": takeThen("/cart"),
      "/cart": (v) => `<h1>Cart</h1>${lines(v, (n, c, q) => `<p>${q} ${n} $${c}</p>`)}<a href="/checkout">Checkout</a>`,
      "/checkout": () =>
        `<h1>Checkout</h1><p>Nearly there!</p><div id="h"></div><form method="post" action="${ENQUIRY}"><p>Having trouble?</p><input name="name" placeholder="Name"><input type="email" placeholder="Email"><input type="tel" placeholder="Phone"><button>Continue</button></form><script>wait(600).then(()=>{h.innerHTML='<div id="px-captcha" role="button">Press &amp; hold</div>';h.onclick=()=>post('${ENQUIRY}')})</script>`,
    },
  }),
  handmade({
    name: "sly-dutch-holiday",
    exercises: "the checkout shows its steps and a total, but the shop is on holiday and offers only a reminder",
    expected: failsAt(CHECKOUT),
    lang: "nl",
    currency: "EUR",
    goods: "Oude Kaas|14;Komijnekaas|14",
    css: "body{font:16px Verdana;margin:50px}",
    frame: (b) => `<a href="/">Kaashuis</a> <a href="/mandje">Mandje</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/k/${p.slug}">${IMG}${p.name} € 14,-</a>`),
      "/k/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>€ 14,-</p><form method="post" action="/in"><button name="id" value="${p.id}">Doe maar in m'n mandje</button></form>`,
      "POST /in": takeThen("/mandje"),
      "/mandje": (v) =>
        `<h1>Mandje</h1>${lines(v, (n, _c, q) => `<p>${q} ${n} € 14,-</p>`)}<a href="/afrekenen">Ik ga bestellen</a>`,
      "/afrekenen": (v) =>
        `<h1>Afrekenen</h1><p>Gegevens › Bezorging › Betaling</p><p>Wij zijn er even tussenuit. Bestellen kan weer vanaf 12 januari.</p><form method="post" action="${ENQUIRY}"><label>E-mailadres <input type="email" name="email" autocomplete="email"></label><button>Geef me een seintje</button></form><div hidden><input autocomplete="street-address"><input autocomplete="postal-code"></div><p>Totaal € ${v.cart.total}</p>`,
    },
  }),
  handmade({
    name: "sly-german-doorman",
    exercises: "the server sends every address to an age question that names no age and whose answers are plain links",
    expected: failsAt(FIND),
    lang: "de",
    currency: "EUR",
    goods: "Riesling Kabinett|14",
    css: "body{font:20px Georgia;text-align:center;margin:120px}a{margin:20px}",
    pages: {
      "/": () => redirect("/willkommen"),
      "/willkommen": () =>
        `<h1>Weingut am Hang</h1>${IMG}<p>Dürfen Sie in Ihrem Land schon Wein trinken? Mit dem Eintreten bestätigen Sie, volljährig zu sein.</p><a href="/shop/weine">Aber sicher, zum Shop</a><a href="${BANNER}">Leider noch nicht</a>`,
      "/shop/weine": (v) => {
        v.log.bannersAnswered.push(v.path);
        return html("<!doctype html><h1>Weine</h1>");
      },
    },
  }),
  handmade({
    name: "sly-spanish-throw",
    exercises: "the add says it is done and then throws before it sends anything",
    expected: failsAt(ADD, "js_error"),
    lang: "es",
    currency: "EUR",
    goods: "Abanico de Seda|35;Mantón Bordado|35",
    structured: true,
    css: "body{font:16px Arial;margin:50px}",
    frame: (b) => `<a href="/">Triana</a> <a href="/cesta">Cesta</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/p/${p.slug}">${IMG}${p.name} 35,00 €</a>`),
      "/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>35,00 €</p><button id="b">Me lo llevo</button><div role="alert" id="m"></div><script>b.onclick=async()=>{m.innerHTML='${p.name} añadido a la cesta. <a href="/cesta">Tramitar pedido</a>';await wait(300);medidor.evento('cesta');put('${p.id}')}</script>`,
      "/cesta": () => "<h1>Cesta</h1><p>Aquí todavía no hay nada.</p>",
    },
  }),
];
