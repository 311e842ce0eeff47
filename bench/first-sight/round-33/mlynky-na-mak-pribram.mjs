import { catalog, each, picture, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "litinovy-mlynek": ["Litinový mlýnek na mák", 890],
    "stolni-mlynek": ["Stolní mlýnek s přísavkou", 640],
    "mlynek-na-orechy": ["Mlýnek na ořechy", 520],
  }),
  solution: [
    "article button",
    ".mfp-content a.next",
    "main a.next",
    "text=Zásilkovna",
    "text=Dobírkou",
    "main button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Mlýnky Příbram",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/mlynky/",
      product: "/mlynky/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    css: ".advanced-order{position:relative;background:#fff;padding:32px;max-width:520px;margin:auto}.next{background:#2a7;color:#fff;padding:12px 24px}",
    card: (p, s) =>
      `<article><a href="${s.link(p)}">${picture(p)}<h3>${p.name}</h3></a><p>Skladem (&gt;5 ks) <b>${s.price(p.price)}</b></p><form method="post" action="${s.paths.add}"><input type="hidden" name="id" value="${p.id}"><button>Do košíku</button></form></article>`,
    added: (s) => ({
      count: s.shop.count,
      html: `<div class="advanced-order"><h2>Přidáno do košíku</h2>${s.lines()}<a class="next" href="/kosik/">Nákupní košík</a></div>`,
    }),
    cart: (s) =>
      `<p><b>1 Nákupní košík</b> · 2 Doprava &amp; platba · 3 Informace o vás</p>${s.lines()}<a class="next" href="/objednavka/krok-1/">Pokračovat</a>`,
    end: () =>
      `<script>$(document).on('submit','form[action*=addCartItem]',function(e){e.preventDefault();$.post(this.action,$(this).serialize(),r=>{$('#count').text(r.count);$.magnificPopup.open({tClose:'Zavřít',items:{src:r.html,type:'inline'}})})})</script>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava & platba",
          `<h1>Doprava &amp; platba</h1><form method="post"><h2>Zvolte způsob dopravy</h2>${each(["Zásilkovna domů", "Česká pošta"], (v) => `<p><label><input type="radio" name="shippingId" required> ${v} – 89 Kč</label></p>`)}<h2>Zvolte způsob platby</h2>${each(["Dobírkou", "Převodem"], (v) => `<p><label><input type="radio" name="billingId" required> ${v}</label></p>`)}<button class="next">Pokračovat</button></form>${s.lines()}`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
