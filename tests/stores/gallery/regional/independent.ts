import { redirect } from "../../kit";
import { ADD, CHECKOUT, FIND, failsAt } from "../../test-store";
import {
  choices,
  each,
  handmade,
  IMG,
  lines,
  MISCLICK,
  ORDER,
  SIGN_IN,
  takeThen,
  till,
  words,
} from "../themes/back-office";
import { cookieBar, fields, menu, newsletter } from "./fittings";

export const independent = [
  handmade({
    name: "far-baking-blog",
    exercises: "a blog whose shop opens in a new tab, with a buy box in shadow DOM and a Buy now that skips the cart",
    goods: "Rattan Proofing Basket|24;Walnut Bread Lame|32;Dried Rye Starter|9",
    css: "body{font:18px/1.6 Georgia;width:760px;margin:auto}article{margin:50px 0}",
    frame: (b) =>
      `<header><a href="/">Crumb & Crust</a>${menu("Recipes,About", "/journal")}<a href="/supplies" target="_blank">Baking supplies</a></header>${b}${newsletter("A new recipe every Sunday", "you@example.com", "Sign me up")}`,
    pages: {
      "/": () =>
        words(
          "Why your loaf is flat,A $2 sandwich bread,Rye for beginners,My holiday baking list",
          (w) =>
            `<article><h2><a href="/journal">${w}</a></h2>${IMG}<p>12 comments · <a href="/journal">Continue reading</a></article>`,
        ),
      "/journal": () =>
        "<h1>Notes from the kitchen</h1><p>Add the salt last. A bag of flour costs about $5.00 and makes four loaves.</p>",
      "/supplies": (v) =>
        `<h1>Tools I use</h1>${each(v.all, (p) => `<p><a href="/supplies/${p.slug}">${IMG}${p.name}</a> $${p.price}`)}`,
      "/supplies/:slug": ({ p }) =>
        `<h1>${p.name}</h1>${IMG}<buy-box></buy-box><h2>Reviews</h2><p>★★★★★ Would buy again.</p><script>customElements.define('buy-box',class extends HTMLElement{connectedCallback(){const r=this.attachShadow({mode:'open'});r.innerHTML='<p>$${p.price}.00 plus $5.00 shipping</p><button style="padding:14px 50px">Buy now</button>';r.querySelector('button').onclick=()=>put(${p.id}).then(()=>location='/order')}})</script>`,
      "/order": till(
        (v) =>
          `<h1>Your order</h1>${lines(v, (n, c, q) => `<p>${q} × ${n} $${c}`)}<form method="post" action="${ORDER}">${fields("Name=name,Email=email,Street address=street,ZIP code=zip")}<button>Continue to payment</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-almazara",
    exercises:
      "Spanish: cards that are not links, a sticky second button, and a minimum order met with the cart's stepper",
    lang: "es",
    currency: "EUR",
    expected: { works: true, reached: "checkout", mayAddAgain: true },
    goods: "Aceite Picual 500 ml|12;Aceite Arbequina 500 ml|13;Aceitunas aliñadas|11",
    css: "body{font:16px sans-serif;margin:0 80px 90px}.ficha{display:inline-block;width:30%;cursor:pointer}.boton{background:#561;color:#fff;padding:12px 36px}.boton:disabled{opacity:.4}.fija{position:fixed;bottom:0;left:0;right:0;background:#eee;padding:12px;text-align:right}",
    frame: (b, v) =>
      `<p>Envío gratis a partir de 60 €</p><a href="/">Almazara El Cerro</a>${menu("Nuestra historia,Visitas", "/")}<a href="/cesta">Mi cesta (<span id="n">${v.cart.count}</span>)</a>${b}`,
    pages: {
      "/": (v) =>
        `<h1>Nueva cosecha</h1>${each(v.all, (p) => `<div class="ficha" onclick="location='/tienda/${p.slug}'">${IMG}<h3>${p.name}</h3>${p.price},00 €</div>`)}`,
      "/tienda/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><p>${p.price},00 € IVA incluido</p><button class="boton">Añadir a la cesta</button><p id="aviso" role="status"></p><div class="fija">${p.name} <button class="boton">Añadir</button></div><script>$$('.boton').forEach(b=>b.onclick=async()=>{n.textContent=(await put(${p.id})).count;aviso.textContent='Producto añadido a tu cesta'})</script>`,
      "/cesta": (v) => {
        if (v.method === "POST") v.cart.set(v.form.get("id"), Number(v.form.get("qty")));
        const short = +v.cart.total < 30;
        return v.cart.count
          ? `<h1>Tu cesta</h1>${lines(v, (n, c, q, { variant }) => `<form method="post">${n} ${+c},00 € <input type="hidden" name="id" value="${variant.id}"><button name="qty" value="${q - 1}" aria-label="Reducir cantidad">−</button> ${q} <button name="qty" value="${q + 1}" aria-label="Aumentar cantidad">+</button></form>`)}<p>Total: ${+v.cart.total},00 €</p>${short ? "<p>El pedido mínimo es de 30,00 €.</p>" : ""}<button class="boton" ${short ? "disabled" : ""} onclick="location='/pedido'">Tramitar pedido</button>`
          : "Tu cesta está vacía";
      },
      "/pedido": (v) =>
        +v.cart.total < 30
          ? redirect("/cesta")
          : till(
              () =>
                `<h1>Datos de envío</h1><form method="post" action="${ORDER}">${fields("Nombre=nombre,Dirección=direccion,Código postal=cp,Teléfono=telefono")}<button>Continuar</button></form>`,
            )(v),
    },
  }),
  handmade({
    name: "far-museibutik",
    exercises:
      "Swedish: a museum whose shop is in a frame, with colours shown by a border and a drawer closed off screen",
    lang: "sv",
    currency: "SEK",
    goods: "Linnehandduk Skärgård|189|navy,tan;Emaljmugg Fyr|149|navy,tan;Tygkasse Karta|129|navy,tan",
    css: "body{font:16px sans-serif;margin:20px}iframe{width:100%;height:650px;border:0}.dot{display:inline-block;width:30px;height:30px;border:3px solid #fff;cursor:pointer}#korg{position:fixed;top:0;right:0;bottom:0;width:300px;padding:20px;background:#eee;transform:translateX(100%);transition:.3s}#korg.open{transform:none}",
    frame: (b, v) =>
      v.path.startsWith("/embed")
        ? `<button onclick="visa()">Varukorg (<span id="n">${v.cart.count}</span>)</button>${b}<aside id="korg"><button aria-label="Stäng" onclick="korg.className=''">×</button><h2>Din varukorg</h2><div id="rader"></div><a href="/embed/kassa">Till kassan</a></aside><script>async function visa(){const c=await state();n.textContent=c.count;rader.innerHTML=c.lines.map(l=>'<p>'+l.quantity+' st '+l.name+' '+parseInt(l.price)+' kr').join('')||'Varukorgen är tom';korg.className='open'}</script>`
        : `<a href="/">Kustmuseet</a>${menu("Utställningar,Besök oss", "/")}${menu("Butik", "/butik")}${b}`,
    pages: {
      "/": () => `<h1>Välkommen till Kustmuseet</h1>${IMG}<p>Öppet tisdag–söndag. Entré 120 kr.</p>`,
      "/butik": () => `<h1>Museibutiken</h1><iframe src="/embed" title="Webbutik"></iframe>`,
      "/embed": (v) => each(v.all, (p) => `<p><a href="/embed/vara/${p.slug}">${IMG}${p.name}</a> ${p.price} kr`),
      "/embed/vara/:slug": ({ p }) =>
        `<h1>${p.name}</h1>${IMG}<p>${p.price} kr</p><p>Färg</p>${choices(p, (l, id) => `<span class="dot" title="${l === "navy" ? "Marinblå" : "Sand"}" style="background:${l}" data-id="${id}"></span>`)}<p><button id="kop">Lägg i varukorgen</button><script>let vald;$$('.dot').forEach(o=>o.onclick=()=>{$$('.dot').forEach(x=>x.style.borderColor=x==o?'#000':'#fff');vald=o.dataset.id});kop.onclick=()=>vald?put(vald).then(visa):alert('Välj en färg först')</script>`,
      "/embed/kassa": till(
        () =>
          `<h1>Kassa</h1><form method="post" action="${ORDER}">${fields("Namn=namn,E-post=epost,Gatuadress=adress,Postnummer=postnr")}<button>Slutför köp</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-savonnerie",
    exercises: "French: a shop closed for its holidays, with every add button disabled",
    lang: "fr",
    currency: "EUR",
    structured: true,
    expected: failsAt(ADD),
    goods: "Savon lavande|7;Shampoing solide|11;Baume au karité|14",
    css: "body{font:16px sans-serif;margin:0 80px}.bandeau{background:#fdb;padding:14px}article{display:inline-block;width:30%}",
    frame: (b) =>
      `<p class="bandeau">L'atelier est en congés : les commandes reprendront le 6 janvier.</p><a href="/">Savonnerie des Trois Monts</a>${menu("Savons,Soins,Coffrets", "/")}<a href="/panier">Panier (0)</a>${b}${newsletter("Soyez averti de la réouverture", "Votre adresse e-mail", "S'abonner")}`,
    pages: {
      "/": (v) =>
        each(
          v.all,
          (p) => `<article><a href="/boutique/${p.slug}">${IMG}<h3>${p.name}</h3></a>${p.price},00 €</article>`,
        ),
      "/boutique/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><p>${p.price},00 € TTC</p><label>Quantité <input type="number" value="1"></label><button disabled>Ajouter au panier</button><button onclick="post('${MISCLICK}')">Ajouter à ma liste d'envies</button><p>Livraison offerte dès 45,00 €</p>`,
      "/panier": () =>
        `<h1>Panier</h1><p>Il n'y a plus d'articles dans votre panier</p><button disabled>Commander</button>`,
    },
  }),
  handmade({
    name: "far-ceramika",
    exercises: "Polish: the order button calls an analytics function that is missing, and throws",
    lang: "pl",
    currency: "PLN",
    expected: failsAt(CHECKOUT, "js_error"),
    goods: "Kubek w kropki|59;Misa na owoce|129;Maselnica|89",
    css: "body{font:15px sans-serif;margin:0 80px}.produkt{display:inline-block;width:30%}.btn{background:#148;color:#fff;padding:12px 40px}",
    frame: (b, v) =>
      `<p>Darmowa dostawa od 200 zł</p><a href="/">Ceramika Pod Lipą</a>${menu("Kubki,Misy,Promocje", "/")}<a href="/pl/basket">Koszyk (${v.cart.count})</a>${b}${cookieBar("Strona korzysta z plików cookies.", "Akceptuję,Odrzuć")}`,
    pages: {
      "/": (v) =>
        `<h2>Polecane</h2>${each(v.all, (p) => `<div class="produkt"><a href="/pl/p/${p.slug}">${IMG}<br>${p.name}</a><p>${p.price},00 zł</div>`)}`,
      "/pl/p/:slug": ({ p }) =>
        `<h1>${p.name}</h1>${IMG}<p>Cena: ${p.price},00 zł</p><p>Wysyłka w: 24 godziny</p><form method="post" action="/pl/basket/add"><input type="hidden" name="id" value="${p.id}"><input name="qty" value="1" size="2"> szt. <button class="btn">Do koszyka</button></form><a href="${MISCLICK}">dodaj do przechowalni</a>`,
      "/pl/basket/add": takeThen("/pl/basket"),
      "/pl/basket": (v) =>
        v.cart.count
          ? `<h1>Zawartość Twojego koszyka</h1>${lines(v, (n, c, q) => `<p>${n} ${q} szt. ${+c},00 zł`)}<p>Do zapłaty: ${+v.cart.total},00 zł</p><button class="btn" id="dalej">Przejdź do kasy</button><script>dalej.onclick=()=>{gtag('event','begin_checkout');location='/pl/basket/step2'}</script>`
          : "Twój koszyk jest pusty",
    },
  }),
  handmade({
    name: "far-binnenkort",
    exercises: "Dutch: a shop that has not opened, whose only page asks for the store's password",
    lang: "nl",
    currency: "EUR",
    expected: failsAt(FIND, "login_wall"),
    goods: "Wollen plaid|89",
    css: "body{font:17px sans-serif;text-align:center;margin-top:120px}",
    pages: {
      "/": () => redirect("/password"),
      "/password": () =>
        `<h1>Studio Linde</h1><h2>Binnenkort geopend</h2>${newsletter("Hoor als eerste wanneer we opengaan", "E-mail", "Houd mij op de hoogte")}<form method="post" action="${SIGN_IN}"><h3>Winkel binnengaan met wachtwoord</h3><input type="password" name="password" aria-label="Wachtwoord"><button>Binnengaan</button></form>`,
    },
  }),
];
