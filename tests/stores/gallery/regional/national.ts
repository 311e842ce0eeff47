import { CHECKOUT, failsAt } from "../../test-store";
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
  SHOWN,
  SIGN_IN,
  take,
  till,
  words,
} from "../themes/back-office";
import { cookieBar, fields, menu, newsletter } from "./fittings";

export const national = [
  handmade({
    name: "far-bitrix",
    exercises:
      "Russian: list items as sizes, a script link as the add button, a one-click order form, and a pop-up after the add",
    lang: "ru",
    currency: "RUB",
    goods: "Платье Весна|3490|42-,44,46;Кардиган Уют|4290|44,46;Брюки Классика|2990|44,46",
    css: `body{font:14px "Open Sans",sans-serif;margin:0 60px}.product-item{display:inline-block;width:30%}.scu li{display:inline-block;border:1px solid #ccc;padding:8px;cursor:pointer}.scu .selected{border-color:#07c}.notallowed{opacity:.3}.btn{display:inline-block;background:#07c;color:#fff;padding:10px 30px;cursor:pointer}.popup-window{position:fixed;top:200px;left:35%;background:#fff;box-shadow:0 0 0 2000px #0006;padding:30px}`,
    frame: (b, v) =>
      `<header><a href="/">Модный дом</a> 8 (800) 555-01-00 <a href="${MISCLICK}">Заказать звонок</a> <span class="bx-basket"><a href="/personal/cart/">Корзина</a> <span id="n">${v.cart.count}</span> позиций</span></header><p>Бесплатная доставка от 5 000 руб.</p>${menu("Каталог", "/catalog/")}${menu("Акции,Доставка,Контакты", "/")}${b}${newsletter("Рассылка", "Введите ваш e-mail", "Подписаться")}`,
    pages: {
      "/": () => `<h1>Новая коллекция уже в продаже</h1>${IMG}`,
      "/catalog/": (v) =>
        each(
          v.all,
          (p) =>
            `<div class="product-item">${IMG}<h3><a href="/catalog/dresses/${p.slug}/">${p.name}</a></h3>${p.price} руб.</div>`,
        ),
      "/catalog/dresses/:slug/": ({ p }) =>
        `<h1>${p.name}</h1>${IMG}<div class="product-item-detail-price-current">${p.price} руб.</div><p>или 4 платежа по ${+p.price / 4} руб.</p>Размер<ul class="scu">${choices(p, (l, id, out) => `<li title="${l}" data-onevalue="${id}" class="${out ? "notallowed" : id === p.id ? "selected" : ""}">${l}</li>`)}</ul><a class="btn" id="add" href="javascript:void(0);"><span>В корзину</span></a> <a class="btn" href="javascript:void(0);" onclick="quick.hidden=false">Купить в 1 клик</a><div id="quick" class="popup-window" hidden><button aria-label="Закрыть" onclick="quick.hidden=true">×</button><form method="post" action="${ENQUIRY}">${fields("Имя=NAME,Телефон=PHONE")}<button>Перезвоните мне</button></form></div><div id="done" class="popup-window" hidden><span class="popup-window-close-icon" onclick="done.hidden=true">×</span><h3>Товар добавлен в корзину</h3><p>${p.name}</p><span class="btn" id="go" onclick="location='/personal/cart/'">Перейти в корзину</span></div><script>$$('.scu li:not(.notallowed)').forEach(o=>o.onclick=()=>{$('.selected').className='';o.className='selected'});add.onclick=async()=>{n.textContent=(await put($('.selected').dataset.onevalue)).count;done.hidden=false}</script>`,
      "/personal/cart/": (v) =>
        v.cart.count
          ? `<h1>Моя корзина</h1><label>Введите код купона для скидки: <input></label><p>Итого: ${v.cart.total} руб. <button class="btn" onclick="location='/personal/order/make/'">Оформить заказ</button></p>${lines(v, (n, c, q) => `<p>${n} ${c} руб. <input value="${q}"> шт`)}`
          : "Ваша корзина пуста",
      "/personal/order/make/": till(
        () =>
          `<h1>Оформление заказа</h1><form method="post" action="${ORDER}"><h2>Покупатель</h2>${fields("Ф.И.О.=ORDER_PROP_1,E-Mail=ORDER_PROP_2,Телефон=ORDER_PROP_3,Адрес доставки=ORDER_PROP_7")}<button class="btn">Оформить заказ</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-cafe24",
    exercises: "Korean: a select that resets after making a chosen line, and a non-member link under the sign-in form",
    lang: "ko",
    currency: "KRW",
    goods: "데일리 코튼 셔츠|39000|아이보리,네이비;와이드 데님 팬츠|45000|연청,진청;울 니트 가디건|52000|베이지,블랙",
    css: `body{font:13px sans-serif;margin:0 80px}.prdList li{display:inline-block;width:30%}.btnSubmit,.btnNormal{display:inline-block;padding:14px 30px;border:1px solid}.btnSubmit{background:#333;color:#fff}#layer{position:fixed;top:250px;left:40%;background:#fff;border:1px solid;padding:30px}`,
    frame: (b, v) =>
      `<p>신규 회원 3,000원 쿠폰 · 50,000원 이상 무료배송</p>${menu("로그인,회원가입,주문조회", "/")}<a href="/order/basket.html">장바구니 <span id="n">${v.cart.count}</span></a><h1><a href="/">모노데이</a></h1>${menu("BEST,NEW,OUTER,TOP", "/")}${b}`,
    pages: {
      "/": (v) =>
        `<ul class="prdList">${each(v.all, (p) => `<li><a href="/product/detail.html?sku=${p.slug}">${IMG}<br>${p.name}</a><br>판매가 : ${(+p.price).toLocaleString("en")}원`)}</ul>`,
      "/product/detail.html": ({ p }) =>
        `${IMG}<h2>${p.name}</h2><table><tr><th>판매가<td><strong>${(+p.price).toLocaleString("en")}원</strong><tr><th>배송비<td>3,000원<tr><th>색상<td><select id="opt"><option value="*">- [필수] 옵션을 선택해 주세요 -<option value="**" disabled>-------------------${choices(p, (l, id) => `<option value="${id}">${l}`)}</select></table><p id="row"></p><a href="#none" class="btnSubmit" onclick="send(1)">바로구매하기</a><a href="#none" class="btnNormal" id="add" onclick="send(0)">장바구니 담기</a><a href="#none" class="btnNormal" onclick="post('${MISCLICK}')">관심상품등록</a><div id="layer" hidden><p>장바구니에 상품이 정상적으로 담겼습니다.</p><a href="/order/basket.html">장바구니 이동</a> <a href="#none" onclick="layer.hidden=true">쇼핑 계속하기</a></div><script>let picked;opt.onchange=()=>{if(opt.value=='*')return;picked=opt.value;row.textContent='${p.name} - '+opt.selectedOptions[0].text+' (1개)';opt.value='*'};async function send(now){if(!picked)return alert('필수 옵션을 선택해주세요.');n.textContent=(await put(picked)).count;now?location='/member/login.html':layer.hidden=false}</script>`,
      "/order/basket.html": (v) =>
        v.cart.count
          ? `<h2>장바구니</h2>${lines(v, (n, c, q) => `<p><input type="checkbox" checked> ${n} ${(+c).toLocaleString("en")}원 <input value="${q}" size="2">`)}<p><a class="btnSubmit" href="#none" onclick="location='/member/login.html'">전체상품주문</a><a class="btnNormal" href="/member/login.html">선택상품주문</a><a href="/">쇼핑계속하기</a>`
          : "장바구니가 비어 있습니다.",
      "/member/login.html": () =>
        `<h2>로그인</h2><form method="post" action="${SIGN_IN}"><input name="member_id" placeholder="아이디"><input type="password" placeholder="비밀번호"><button>로그인</button></form><p>비회원으로도 구매하실 수 있습니다.</p><a class="btnNormal" href="/order/orderform.html">비회원 구매</a>`,
      "/order/orderform.html": till(
        () =>
          `<h2>주문/결제</h2><form method="post" action="${ORDER}">${fields("받는사람=rname,우편번호=rzipcode1,주소=raddr1,휴대전화=rphone2,이메일=oemail1")}<button>결제하기</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-ec-cube",
    exercises: "Japanese: two selects that depend on each other, a dialog after the add, and a guest purchase link",
    lang: "ja",
    currency: "JPY",
    goods:
      "彩のジェラート|2800|6個入り,12個入り;チェリーアイスサンド|3080|6個入り,12個入り;季節のソルベ|2400|6個入り,12個入り",
    css: `body{font:15px sans-serif;margin:0 80px}.ec-shelfGrid__item{display:inline-block;width:30%}.ec-blockBtn--action{display:inline-block;background:#de5d50;color:#fff;padding:16px 70px}.ec-modal{position:fixed;inset:0;background:#0005}.ec-modal>div{background:#fff;margin:250px 400px;padding:40px}`,
    frame: (b, v) =>
      `${menu("新規会員登録,お気に入り,ログイン", "/")}<a class="ec-cartNavi" href="/cart">🛒 ${v.cart.count} ￥${+v.cart.total}</a><h1><a href="/">森のジェラート工房</a></h1>${menu("新入荷,ジェラート,アイスサンド", "/products/list")}${b}<footer>特定商取引法に基づく表記 · 8,000円以上で送料無料</footer>`,
    pages: {
      "/": () => `${IMG}<h2>新着情報</h2><p>年末年始の配送について</p>`,
      "/products/list": (v) =>
        each(
          v.all,
          (p) =>
            `<div class="ec-shelfGrid__item"><a href="/products/detail/${p.slug}">${IMG}<p>${p.name}</p>￥${p.price}</a></div>`,
        ),
      "/products/detail/:slug": ({ p }) =>
        `${IMG}<h2 class="ec-headingTitle">${p.name}</h2><p>￥${(+p.price).toLocaleString("en")} 税込</p><form id="f"><select id="c1" required><option value="">選択してください<option>バニラ<option>抹茶</select><select id="c2" required><option value="">選択してください</select><p>数量 <input type="number" value="1"></p><button class="ec-blockBtn--action add-cart">カートに入れる</button></form><button onclick="post('${MISCLICK}')">お気に入りに追加</button><div id="m" class="ec-modal" hidden><div><p>カートに追加しました。</p><span onclick="m.hidden=true">お買い物を続ける</span> <a href="/cart">カートへ進む</a></div></div><script>c1.onchange=()=>c2.innerHTML='<option value="">選択してください${choices(p, (l, id) => `<option value="${id}">${l}`)}';f.onsubmit=e=>{e.preventDefault();put(c2.value).then(()=>m.hidden=false)}</script>`,
      "/cart": (v) =>
        v.cart.count
          ? `<h1>ショッピングカート</h1><p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き</p>${lines(v, (n, c, q) => `<p>${n} ￥${+c} 数量 ${q}`)}<p>合計：￥${+v.cart.total}</p><a class="ec-blockBtn--action" href="/shopping/login">レジに進む</a><a href="/">お買い物を続ける</a>`
          : "現在カート内に商品はございません。",
      "/shopping/login": () =>
        `<h1>ログイン</h1><form method="post" action="${SIGN_IN}"><input type="email" placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></form><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a>`,
      "/shopping/nonmember": till(
        () =>
          `<h1>お客様情報の入力</h1><form method="post" action="${ORDER}">${fields("お名前=nonmember[name][name01],住所=nonmember[address][addr01],電話番号=nonmember[phone_number],メールアドレス=nonmember[email][first]")}<button>次へ</button></form>`,
      ),
    },
  }),
  handmade({
    name: "far-salla",
    exercises: "Arabic: custom elements, and an order button that opens a sign-in by text message with no guest way",
    lang: "ar",
    currency: "SAR",
    structured: true,
    expected: failsAt(CHECKOUT, "login_wall"),
    goods: "عطر العود الملكي|249;بخور معمول فاخر|95;مسك أبيض|60",
    css: `body{font:16px sans-serif;margin:0 60px}salla-product-card{display:inline-block;width:30%}.s-button-element{background:#5a3;color:#fff;padding:12px 70px}#m{position:fixed;inset:0;background:#0008}#m>div{background:#fff;margin:200px auto;width:340px;padding:30px}`,
    frame: (b, v) =>
      `<p>شحن مجاني للطلبات فوق 300 ر.س</p><a href="/">دار الطيب</a>${menu("العطور,البخور,العروض", "/")}<salla-cart-summary><a href="/cart"><span id="n">${v.cart.count}</span> السلة</a></salla-cart-summary>${b}`,
    pages: {
      "/": (v) =>
        `<h2>الأكثر مبيعاً</h2>${each(v.all, (p) => `<salla-product-card>${IMG}<h3><a href="/ar/${p.slug}">${p.name}</a></h3>${p.price} ر.س</salla-product-card>`)}`,
      "/ar/:slug": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><h2>${p.price} ر.س</h2><p>أو قسّمها على 4 دفعات بقيمة ${+p.price / 4} ر.س بدون فوائد</p><salla-add-product-button><button class="s-button-element" onclick="put(${p.id}).then(c=>{n.textContent=c.count;toast.textContent='تمت إضافة المنتج بنجاح'})">إضافة للسلة</button></salla-add-product-button><p id="toast" role="alert"></p>`,
      "/cart": (v) =>
        v.cart.count
          ? `<h1>سلة المشتريات</h1>${lines(v, (n, c, q) => `<p>${n} ${+c} ر.س <input value="${q}" size="2">`)}<p>هل لديك كوبون خصم؟ <input placeholder="أدخل الكوبون"><p>الإجمالي ${+v.cart.total} ر.س</p><button class="s-button-element" onclick="m.hidden=false">إتمام الطلب</button><div id="m" role="dialog" hidden><div><button aria-label="إغلاق" onclick="m.hidden=true">×</button><h2>تسجيل الدخول</h2><form method="post" action="${SIGN_IN}"><label>رقم الجوال <input type="tel" name="phone"></label><p>سنرسل لك رمز التحقق</p><button>دخول</button></form></div></div>`
          : "السلة فارغة",
    },
  }),
  handmade({
    name: "far-vtex",
    exercises:
      "Portuguese: div sizes, instalments, a postcode calculator, and a hash checkout that first asks for an e-mail",
    lang: "pt-BR",
    currency: "BRL",
    structured: true,
    goods: "Tênis Corrida Leve|299|37-,38,39;Sandália de Couro|159|36,37;Mochila Urbana|189|Preta,Azul",
    css: `body{font:15px sans-serif;margin:0 60px}section{display:inline-block;width:30%}.skuSelectorItem{display:inline-block;border:1px solid #bbb;padding:10px;cursor:pointer}.skuSelectorItem--selected{border:2px solid #03a}.unavailable{opacity:.3}.vtex-button{background:#0a4;color:#fff;padding:14px 70px}`,
    frame: (b, v) =>
      `<p>Frete grátis acima de R$ 399 | 5% OFF no Pix</p><a href="/">Passo Certo</a>${menu("Feminino,Masculino,Ofertas", "/")}<a href="/checkout/#/cart">Minha sacola (${v.cart.count})</a>${b}${v.path === "/checkout/" ? "" : newsletter("Ganhe 10% na primeira compra", "Digite seu e-mail", "Cadastrar") + cookieBar("Usamos cookies para melhorar sua experiência.", "Aceitar e fechar")}`,
    pages: {
      "/": (v) =>
        each(v.all, (p) => `<section><a href="/${p.slug}/p">${IMG}<h3>${p.name}</h3>R$ ${p.price},00</a></section>`),
      "/:slug/p": ({ p }) =>
        `${IMG}<h1>${p.name}</h1><s>R$ 349,00</s> <b>R$ ${p.price},00</b><p>Em até 10x de R$ ${(+p.price / 10).toFixed(2).replace(".", ",")} sem juros</p><div>Tamanho</div>${choices(p, (l, id, out) => `<div role="button" tabindex="0" class="skuSelectorItem${out ? " unavailable" : ""}" data-id="${id}">${l}</div>`)}<p id="e"></p><button id="b" class="vtex-button">Comprar</button><p><label>Calcule o frete <input name="postalCode" placeholder="CEP"></label><button>Calcular</button></p><script>let sku;$$('[data-id]').forEach(o=>o.onclick=()=>{$$('[data-id]').forEach(x=>x.classList.toggle('skuSelectorItem--selected',x==o));sku=o.dataset.id;b.disabled=o.matches('.unavailable');b.textContent=b.disabled?'Indisponível':'Comprar'});b.onclick=()=>sku?put(sku).then(()=>location='/checkout/#/cart'):e.textContent='Selecione um tamanho'</script>`,
      "/checkout/": (v) =>
        v.cart.count
          ? `<div id="bag" hidden><h1>Meu carrinho</h1>${lines(v, (n, c, q) => `<p>${n} R$ ${+c},00 <input type="tel" value="${q}">`)}<p>Entrega: <input name="postalCode" placeholder="CEP"><p>Total R$ ${+v.cart.total},00</p><a id="cart-to-orderform" class="vtex-button" href="#/email">Fechar pedido</a></div><form id="who" method="post" action="${ORDER}" hidden><h1>Finalizar compra</h1><h3>Para finalizar a compra, informe seu e-mail. Rápido. Fácil. Seguro.</h3><input id="client-pre-email" type="email" placeholder="seu@email.com"><button>Continuar</button><p>Dados pessoais · Entrega · Pagamento</form><script>function draw(){who.hidden=location.hash!='#/email';bag.hidden=!who.hidden;who.hidden||post('${SHOWN}')}wait(1000).then(draw);onhashchange=draw</script>`
          : "Seu carrinho está vazio.",
    },
  }),
  handmade({
    name: "far-jtl",
    exercises: "German: unit prices, a cookie dialog over every page, and a sign-in form above the guest form",
    lang: "de",
    currency: "EUR",
    goods: "Darjeeling First Flush|12|100 g,250 g;Sencha Bio|9|100 g,250 g;Rooibos Vanille|6|100 g,250 g",
    css: `body{font:15px sans-serif;margin:0 70px}.productbox{display:inline-block;width:30%}.btn-primary{background:#f8bf00;padding:12px 40px}#consent-manager{position:fixed;inset:0;background:#0008}#consent-manager>div{background:#fff;margin:300px;padding:30px}`,
    frame: (b, v) =>
      `<p>Versandkostenfrei ab 49,00 €</p><a href="/">Teekontor Nord</a>${menu("Schwarztee,Grüntee,Zubehör", "/")}<a href="/Warenkorb">Warenkorb ${+v.cart.total},00 €</a>${b}${newsletter("Newsletter abonnieren", "E-Mail-Adresse", "Abonnieren")}<div id="consent-manager" role="dialog"><div><h3>Wie wir Cookies & Co nutzen</h3>${words("Alle akzeptieren,Ablehnen,Konfigurieren", (w) => `<button onclick="post('${BANNER}');$('#consent-manager').remove()">${w}</button>`)}</div></div>`,
    pages: {
      "/": (v) =>
        `<h2>Bestseller</h2>${each(v.all, (p) => `<div class="productbox"><a href="/tee/${p.slug}">${IMG}<br>${p.name}</a><p>ab ${p.price},00 € *</div>`)}`,
      "/tee/:slug": (v) =>
        `${v.method === "POST" ? `<p role="alert">${take(v) ? `${v.p.name} wurde in den Warenkorb gelegt. <a href="/Warenkorb">Zum Warenkorb</a> <a href="/Bestellvorgang">Zur Kasse</a>` : "Bitte wählen Sie eine Variation."}</p>` : ""}<form id="buy_form" method="post">${IMG}<h1>${v.p.name}</h1><b>${v.p.price},00 €</b><p>${+v.p.price * 10},00 € pro 1 kg, inkl. 7% USt., zzgl. Versand</p><p>Sofort verfügbar</p><label>Menge <select name="id"><option value="">Bitte wählen Sie eine Variation.${choices(v.p, (l, id) => `<option value="${id}">${l}`)}</select></label><button name="Wunschliste" formaction="${MISCLICK}" aria-label="Auf den Wunschzettel">♡</button><input type="number" name="qty" value="1"><button name="inWarenkorb" class="btn-primary">In den Warenkorb</button></form>`,
      "/Warenkorb": (v) =>
        v.cart.count
          ? `<h1>Warenkorb</h1>${lines(v, (n, c, q) => `<p>${q} × ${n} ${+c},00 €`)}<p>Noch 37,00 € und wir versenden kostenfrei.</p><a class="btn-primary" href="/Bestellvorgang">Zur Kasse</a>`
          : "Es befinden sich keine Artikel im Warenkorb.",
      "/Bestellvorgang": till(
        () =>
          `<form method="post" action="${SIGN_IN}"><h2>Ich bin bereits Kunde</h2>${fields("E-Mail=email")}<label>Passwort <input type="password"></label><button>Anmelden</button></form><form method="post" action="${ORDER}"><h2>Als Gast bestellen</h2>${fields("Vorname=vorname,Nachname=nachname,Straße=strasse,PLZ=plz,Ort=ort,E-Mail=email")}<button>Kundendaten abschicken</button></form>`,
      ),
    },
  }),
];
