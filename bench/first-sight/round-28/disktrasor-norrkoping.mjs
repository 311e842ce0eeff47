import { catalog, inputs, page, redirect, see, storefront, wait } from "../kit";

export default {
  expected: "works",
  products: catalog({
    lingon: ["Disktrasa Lingon", 49],
    sparvagn: ["Disktrasa Spårvagn", 55],
    sill: ["Disktrasa Sill", 49],
  }),
  routes: storefront({
    name: "Trasan & Tråget",
    locale: "sv-SE",
    currency: "SEK",
    structured: true,
    paths: { list: "/kok", product: "/kok/:id", checkout: "/kassa" },
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none!important}.panel{position:fixed;inset:0 0 0 auto;width:320px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0006}",
    cartLink: (s) =>
      `<button x-data="{n:${s.shop.count}}" @cart.window="n=$event.detail.count" @click="$dispatch('open-cart')" aria-label="Öppna varukorgen">🧺 <span x-text="n"></span></button>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<button x-text="done?'Tillagd ✓':'Köp'">Köp</button>`,
        `x-data="{done:false}" @submit.prevent="$dispatch('cart',await (await fetch($el.action,{method:'POST',body:new FormData($el)})).json());done=true;setTimeout(()=>done=false,1500)"`,
      ),
    added: (s) => s.shop.cart,
    end: (s) =>
      `<aside class="panel" x-cloak x-data='{open:false,cart:${JSON.stringify(s.shop.cart)}}' x-show="open" x-transition @cart.window="cart=$event.detail" @open-cart.window="open=true" @keydown.escape.window="open=false"><button @click="open=false">Stäng</button><h2>Varukorg</h2><template x-for="l in cart.lines"><p x-text="l.quantity+' st '+l.name+' '+l.price+' kr'"></p></template><p x-show="!cart.count">Din varukorg är tom</p><a x-show="cart.count" href="/kassa">Till kassan</a></aside>`,
    routes: (s) => ({
      "GET /kassa": () =>
        s.shop.count
          ? s.view(
              "Kassa",
              `<h1>Kassa</h1>${s.lines()}<iframe title="Betalning" src="/betalning/session" style="border:0;width:100%;height:380px"></iframe>`,
            )
          : redirect("/cart"),
      "GET /betalning/session": () =>
        s.shop.checkout(
          page({
            title: "Dina uppgifter",
            lang: "sv",
            css: "",
            body: `<form method="post"><h2>Dina uppgifter</h2>${inputs("labelled", { email: "E-postadress", postal_code: "Postnummer" })}<p><button>Fortsätt</button></p></form>`,
          }),
        ),
      "POST /betalning/session": () => s.shop.sent("address", redirect("/betalning/session")),
    }),
  }),
  solution: [
    "text=Disktrasa Lingon",
    wait(500),
    "#buy button",
    see("text=Tillagd"),
    "[aria-label='Öppna varukorgen']",
    "text=Till kassan",
    see("iframe"),
  ],
};
