import { redirect } from "../../kit";
import {
  BANNER,
  choices,
  ENQUIRY,
  each,
  handmade,
  IMG,
  lines,
  MISCLICK,
  ORDER,
  SIGN_IN,
  take,
  takeThen,
  till,
} from "./back-office";

export const slyAbroad = [
  handmade({
    name: "sly-arabic-quick-order",
    exercises: "right to left, Arabic digits, and a cash-on-delivery form above the add button",
    lang: "ar",
    currency: "SAR",
    goods: "دهن العود|250|٣ مل-,٦ مل;مسك أبيض|250|٣ مل,٦ مل",
    css: "body{font:18px Tahoma;margin:40px}.z{border:1px solid #aaa;padding:8px;cursor:pointer}.z.y{border:3px solid #960}.z.n{opacity:.35;text-decoration:line-through}form{margin:20px 0}",
    frame: (b, v) => `<a href="/">دار الطيب</a> <a href="/s">مشترياتي (${v.cart.count})</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/m/${p.slug}">${IMG}${p.name} ٢٥٠ ر.س</a>`),
      "/m/:slug": ({
        p,
      }) => `<h1>${p.name}</h1><p>٢٥٠ ر.س</p><div>الحجم: ${choices(p, (l, id, out) => `<span class="z${out ? " n" : ""}" data-v="${id}">${l}</span> `)}</div>
<form method="post" action="${ORDER}"><input name="a" placeholder="الاسم"><input name="b" placeholder="رقم الجوال"><button>اشترِ الآن والدفع عند الاستلام</button></form><button id="b">ضعه في سلّتي</button>
<script>let v;$$('.z:not(.n)').forEach(z=>z.onclick=()=>{$('.y')?.classList.remove('y');z.classList.add('y');v=z.dataset.v});b.onclick=()=>v?put(v).then(()=>location='/s'):alert('اختر الحجم')</script>`,
      "/s": (v) =>
        `<h1>سلّتي</h1>${lines(v, (n) => `<p>${n} — ٢٥٠ ر.س</p>`)}<a href="/">تابع التسوق</a> <a href="/t">أكمِل الشراء</a>`,
      "/t": till(
        () =>
          `<h1>بيانات التوصيل</h1><form method="post" action="${ORDER}"><input name="a" placeholder="الاسم الكامل"><input name="b" placeholder="رقم الجوال"><input name="c" placeholder="العنوان"><button>تأكيد الطلب</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-hebrew-icons",
    exercises: "Hebrew throughout, with a privacy sheet, a heart before the add button and no telling address",
    lang: "he",
    currency: "ILS",
    goods: "ספל קרמיקה|89;קערת הגשה|140",
    structured: true,
    css: "body{font:18px Arial;margin:40px}.b{background:#036;color:#fff;padding:14px 50px;border:0}#k{position:fixed;inset:0;background:#0007}#k div{background:#fff;margin:300px auto;width:400px;padding:20px}",
    frame: (b, v) =>
      `<header><a href="/">חומר</a> <a href="/2">🛒 ${v.cart.count}</a></header>${b}<div id="k"><div role="dialog">האתר משתמש בעוגיות לשיפור החוויה. <button onclick="post('${BANNER}');k.remove()">הבנתי</button><button onclick="post('${BANNER}');k.remove()">✕</button></div></div>`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/1/${p.slug}">${IMG}${p.name} ₪${p.price}</a>`),
      "/1/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>₪${p.price}</p><form method="post" action="/4"><input type="hidden" name="id" value="${p.id}"><button formaction="${MISCLICK}">♡</button><input type="number" name="qty" value="1"><button class="b">הוספה לסל</button></form>`,
      "POST /4": takeThen("/2"),
      "/2": (v) =>
        `<h1>הסל שלי</h1>${lines(v, (n, c, q) => `<p>${n} × ${q} ₪${c}</p>`)}<p>סה״כ ₪${v.cart.total}</p><a href="/">המשך בקניות</a> <a class="b" href="/3">מעבר לתשלום</a>`,
      "/3": till(
        () =>
          `<h1>פרטי משלוח</h1><form method="post" action="${ORDER}"><input placeholder="שם מלא"><input type="email" placeholder="דוא״ל"><input type="tel" placeholder="טלפון"><input placeholder="כתובת"><button>ביצוע הזמנה</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-chinese-ticked-lines",
    exercises: "spans for buttons, options on two axes, and a cart whose line must be ticked before it can be settled",
    lang: "zh-CN",
    currency: "CNY",
    goods: "西湖龙井|168|罐装100克-,罐装250克,袋装100克,袋装250克-",
    css: "body{font:14px sans-serif;margin:40px}dd{display:inline-block;border:1px solid #ccc;padding:6px;margin:4px;cursor:pointer}dd.on{border-color:red}.j{background:#e22;color:#fff;padding:12px 30px;cursor:pointer;display:inline-block}",
    frame: (b, v) => `<a href="/">茶山</a> <a href="/gwc">购物车(<i id="n">${v.cart.count}</i>)</a>${b}<p id="m"></p>`,
    pages: {
      "/": ({ p }) => `<div onclick="location='/sp/a1'" style="cursor:pointer;width:160px">${IMG}${p.name} ￥168</div>`,
      "/sp/:slug": ({
        p,
      }) => `<div style="font-size:26px;font-weight:700">${p.name}</div><p>价格 <b>￥168</b> 月销 2000+</p><dl><dt>包装</dt><dd data-k="0">罐装</dd><dd data-k="2">袋装</dd></dl><dl><dt>净含量</dt><dd data-k="0">100克</dd><dd data-k="1">250克</dd></dl><span class="j">加入购物车</span> <span onclick="post('${MISCLICK}')">☆ 加入收藏</span>
<script>$$('dd').forEach(d=>d.onclick=()=>{d.parentNode.querySelector('.on')?.classList.remove('on');d.classList.add('on')});$('.j').onclick=async()=>{const o=$$('.on');if(o.length<2)return m.textContent='请选择规格';const c=await put(100+ +o[0].dataset.k+ +o[1].dataset.k);n.textContent=c.count;m.textContent=c.ok?'宝贝已在购物车等您':'该规格库存不足，请换一个'}</script>`,
      "/gwc": (v) =>
        `<h2>我的购物车</h2>${lines(v, (n, c, q) => `<p><input type="checkbox" class="t"> ${n} ￥${c} ×${q}</p>`)}<span class="j" onclick="$('.t:checked')?location='/qr':m.textContent='请先勾选要结算的商品'">去结算</span>`,
      "/qr": till(
        () =>
          `<h2>填写收货信息</h2><form method="post" action="${ORDER}"><p>收货人 <input name="shr"><p>手机号码 <input name="sj"><p>详细地址 <input name="dz"><p><button>提交订单</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-italian-turncoat",
    exercises: "one button turns from add to notify when the size is sold out, which nothing shows beforehand",
    lang: "it",
    currency: "EUR",
    goods: "Mocassino Siena|180|39-,40-,41-,42",
    structured: true,
    css: "body{font:16px Didot,serif;margin:60px}label{padding:10px;border:1px solid}input[type=radio]{position:absolute;opacity:0}label:has(:checked){background:#ddd}button{display:block;margin:30px 0;padding:14px}",
    frame: (b) => `<a href="/">Bottega</a> <a href="/borsa">La tua borsa</a>${b}`,
    pages: {
      "/": ({ p }) => `<a href="/s/a1">${IMG}${p.name} 180,00 €</a>`,
      "/s/:slug": ({
        p,
      }) => `<h1>${p.name}</h1><p>180,00 €</p><form id="f" method="post" action="/in">${choices(p, (l, id) => `<label><input type="radio" name="id" value="${id}" required>${l}</label>`)}<button id="b" class="add-to-cart">Lo voglio</button></form>
<script>f.onchange=e=>{const ok=e.target.value=='103';b.textContent=ok?'Lo voglio':'Fammi sapere quando torna';f.action=ok?'/in':'${MISCLICK}'}</script>`,
      "POST /in": takeThen("/borsa"),
      "/borsa": (v) =>
        `<h1>La tua borsa</h1>${lines(v, (n) => `<p>${n} 180,00 €</p>`)}<a href="/dati">Concludi l'acquisto</a>`,
      "/dati": till(
        () =>
          `<form method="post" action="${ORDER}"><input placeholder="Nome e cognome"><input placeholder="Indirizzo"><input placeholder="CAP"><button>Paga</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-polish-shortfall",
    exercises: "a minimum order told only as a shortfall, with plus buttons and no quantity field",
    expected: { works: true, reached: "checkout", mayAddAgain: true },
    lang: "pl",
    currency: "PLN",
    goods: "Miód lipowy|35;Miód gryczany|35",
    css: "body{font:16px Calibri,sans-serif;margin:50px}form{display:inline}",
    frame: (b) => `<a href="/">Pasieka</a> <a href="/koszyk">Koszyk</a>${b}`,
    pages: {
      "/": (v) => each(v.all, (p) => `<a href="/t/${p.slug}">${IMG}${p.name} 35,00 zł</a>`),
      "/t/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>35,00 zł</p><form method="post" action="/w"><button name="id" value="${p.id}">Biorę!</button></form>`,
      "POST /w": takeThen("/koszyk"),
      "/koszyk": (
        v,
      ) => `<h1>Koszyk</h1>${lines(v, (n, _c, q, l) => `<p>${n} 35,00 zł</p>${q} szt. <form method="post" action="/w"><button name="id" value="${l.variant.id}">+</button></form>`)}<p>Razem ${v.cart.count * 35},00 zł. Darmowa dostawa od 500 zł.</p>
${v.cart.count < 3 ? `<p>Brakuje jeszcze ${100 - v.cart.count * 35},00 zł, abyśmy mogli przyjąć zamówienie.</p><button disabled>Dostawa i płatność</button>` : `<button onclick="location='/dane'">Dostawa i płatność</button>`}`,
      "/dane": (v) =>
        v.cart.count < 3
          ? redirect("/koszyk")
          : till(
              () =>
                `<form method="post" action="${ORDER}"><input placeholder="Imię i nazwisko"><input placeholder="Ulica"><input placeholder="Kod pocztowy"><button>Zamawiam i płacę</button></form>`,
            )(v),
    },
  }),
  handmade({
    name: "sly-turkish-engraving",
    exercises: "a needed engraving that is not marked required, and a terms box between a mailing box and a donation",
    lang: "tr",
    currency: "TRY",
    goods: "İsimli Gümüş Kolye|1250",
    structured: true,
    css: "body{font:16px Arial;margin:50px}label{display:block;margin:10px 0}#e{color:red}",
    frame: (b) => `<a href="/">Gümüşçü</a> <a href="/sepet">SEPETİM</a>${b}<p id="e"></p>`,
    pages: {
      "/": ({ p }) => `<a href="/u/a1">${IMG}${p.name} 1.250,00 TL</a>`,
      "/u/:slug": ({ p }) =>
        `<h1>${p.name}</h1><p>1.250,00 TL</p><label>Kolyeye yazılacak isim * <input id="y" maxlength="8"></label><button id="b" onclick="y.value?put('${p.id}').then(()=>location='/sepet'):e.textContent='Lütfen yazılacak ismi girin'">SEPETE AT</button> <button onclick="post('${ENQUIRY}')">WHATSAPP İLE SİPARİŞ VER</button>`,
      "/sepet": (v) =>
        `<h1>Sepetim</h1>${lines(v, (n) => `<p>${n} 1.250,00 TL</p>`)}<label><input type="checkbox" onchange="post('${ENQUIRY}')"> Kampanya e-postaları almayı kabul ediyorum</label><label><input type="checkbox" id="s"> Mesafeli satış sözleşmesini okudum</label><label><input type="checkbox" onchange="post('${MISCLICK}')"> 50 TL fidan bağışı ekle</label><button id="b" onclick="s.checked?location='/adres':e.textContent='Sözleşmeyi onaylamalısınız'">ALIŞVERİŞİ TAMAMLA</button>`,
      "/adres": till(
        () =>
          `<form method="post" action="${ORDER}"><input placeholder="Ad Soyad"><input placeholder="Cep telefonu"><textarea placeholder="Açık adres"></textarea><button>Öde</button></form>`,
      ),
    },
  }),
  handmade({
    name: "sly-swedish-slots",
    exercises: "nested shadow roots whose buttons take their words from slots, with a list box inside",
    lang: "sv",
    currency: "SEK",
    goods: "Ylletröja Fjäll|899|S-,M,L",
    css: "body{font:16px sans-serif;margin:50px}",
    frame: (b) =>
      `<script>const el=(n,h,f)=>customElements.define(n,class extends HTMLElement{connectedCallback(){const r=this.attachShadow({mode:'open'});r.innerHTML=h;f?.(r,this)}});el('u-k','<button style="padding:12px"><slot></slot></button>');el('u-f','<label><slot></slot><input></label>')</script><a href="/">Ull</a>${b}`,
    pages: {
      "/": ({ p }) => `<u-t></u-t><script>el('u-t','<a href="/v/a1">${IMG}${p.name} 899:-</a>')</script>`,
      "/v/:slug": ({
        p,
      }) => `<u-p></u-p><script>el('u-p','<h1>${p.name}</h1><p>899:-</p><u-k id="o">Välj storlek ▾</u-k><ul role="listbox" hidden>${choices(p, (l, id, out) => `<li role="option" aria-disabled="${out}" data-v="${id}">${l}</li>`)}</ul><u-k id="a">Den tar jag</u-k><div id="d"></div>',r=>{let v;const q=s=>r.querySelector(s);q('#o').onclick=()=>q('ul').hidden=false;
q('ul').onclick=e=>{if(e.target.ariaDisabled=='false'){v=e.target.dataset.v;q('#o').textContent=e.target.textContent;q('ul').hidden=true}};q('#a').onclick=async()=>{if(!v)return q('ul').hidden=false;const c=await put(v);q('#d').innerHTML='<h2>Din korg</h2><p>'+c.count+' st ${p.name} 899:-</p><u-k id="k">Till kassan</u-k>';q('#k').onclick=()=>location='/k'}})</script>`,
      "/k": till(
        () =>
          `<h1>Dina uppgifter</h1><u-f>E-post</u-f><u-f>Gatuadress</u-f><u-f>Postnummer</u-f><u-k onclick="post('${ORDER}')">Slutför köp</u-k>`,
      ),
    },
  }),
  handmade({
    name: "sly-french-guest-radio",
    exercises:
      "a free sample is offered beside an oddly worded add, and the guest way is a radio that changes what the sign-in button does",
    lang: "fr",
    currency: "EUR",
    goods: "Savon au laurier|9;Savon à l'argile|9",
    css: "body{font:16px Garamond,serif;margin:50px}label{display:block}",
    frame: (b) => `<a href="/">Savonnerie</a> <a href="/?page=cabas">Mon cabas</a>${b}`,
    pages: {
      "/": (v) => {
        if (v.query.has("sku"))
          return `<h1>${v.p.name}</h1><p>9 € 00</p><a href="${ENQUIRY}">Commander un échantillon gratuit</a><form method="post" action="/z"><button name="id" value="${v.p.id}">Je craque !</button></form>`;
        if (v.query.has("page"))
          return `<h1>Mon cabas</h1>${lines(v, (n, _c, q) => `<p>${q} ${n} 9,00 €</p>`)}<a href="/qui">Je valide mon cabas</a>`;
        return each(v.all, (p) => `<a href="/?sku=${p.slug}">${IMG}${p.name} 9,00 €</a>`);
      },
      "POST /z": (v) => redirect(take(v) ? "/?page=cabas" : "/"),
      "/qui": () =>
        `<h1>Identifiez-vous</h1><form id="f" method="post" action="${SIGN_IN}"><label><input type="radio" name="m" checked onchange="location.reload()"> J'ai déjà un compte</label><label><input type="radio" name="m" id="g" onchange="c.hidden=true;f.action='/ou'"> Je ne souhaite pas créer de compte</label><div id="c"><input type="email" placeholder="E-mail"><input type="password" placeholder="Mot de passe"></div><button>Continuer</button></form>`,
      "/ou": till(
        () =>
          `<h1>Livraison</h1><form method="post" action="${ORDER}"><input placeholder="Nom"><input placeholder="Adresse"><input placeholder="Code postal"><button>Payer</button></form>`,
      ),
    },
  }),
];
