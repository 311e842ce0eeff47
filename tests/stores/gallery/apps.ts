import { html } from "../kit";
import * as p from "../parts";
import { working } from "../test-store";
import { audio, books, coffee, cycling } from "./trades";

/** Answers every address but the store's API with one empty shell, as a static host does. */
function shell(body: string): p.Shop["gate"] {
  return (view) =>
    /^\/(api\/|order)/.test(view.path) ? undefined : html(p.bareDocument(view, `<body>${body}</body>`));
}

function apiPaths(words: p.Words): p.Paths {
  return { ...p.localPaths(words), add: "/api/add" };
}

const GET = "const get=path=>fetch('/api/'+path).then(r=>r.json());";

const ADDRESS_FIELDS = `<label>Email <input type="email" name="email"></label><label>First name <input name="firstName"></label><label>Last name <input name="lastName"></label><label>Address <input name="address1"></label><label>ZIP <input name="zip"></label>`;

const HISTORY_APP = `<div id="root"></div><script>${GET}
const views={
 async home(){return '<h1>Ride further</h1><a href="/c/riding">Shop the range</a>'},
 async c(){return '<h1>Riding</h1>'+(await get('products')).map(x=>'<a style="display:inline-block;margin:16px" href="/p/'+x.slug+'"><img src="/picture.svg" width=180 alt=""><div>'+x.name+'</div><div>'+x.price+'</div></a>').join('')},
 async p(slug){const x=(await get('products')).find(x=>x.slug===slug);document.title=x.name;
  document.head.insertAdjacentHTML('beforeend','<script type="application/ld+json">'+JSON.stringify({'@context':'https://schema.org','@type':'Product',name:x.name,offers:{'@type':'Offer',price:x.variants[0].price,priceCurrency:'USD',availability:'https://schema.org/InStock'}})+'<\\/script>');
  return '<h1>'+x.name+'</h1><p>'+x.price+'</p><button data-add="'+x.id+'">Add to cart</button>'},
 async cart(){const c=await get('cart');return '<h1>Cart</h1>'+(c.count?c.lines.map(l=>'<div>'+l.name+' <span>Qty '+l.quantity+'</span> '+l.price+'</div>').join('')+'<button data-go="/checkout">Checkout</button>':'<p>Your cart is empty</p>')},
 async checkout(){await get('checkout');return '<h1>Delivery</h1>${ADDRESS_FIELDS}<button onclick="post(\\'/order\\')">Pay now</button>'}};
async function draw(){const[,name,arg]=location.pathname.split('/');$('[type="application/ld+json"]')?.remove();const body=await(views[name]??views.home)(arg);
 root.innerHTML='<nav><a href="/">Chainline</a> <a href="/cart">Cart <b>'+(await get('cart')).count+'</b></a></nav><main>'+body+'</main>'}
function go(path){history.pushState(0,'',path);draw()}onpopstate=draw;
root.addEventListener('click',async e=>{const a=e.target.closest('a'),d=e.target.dataset;if(a){e.preventDefault();go(a.pathname)}else if(d.go)go(d.go);else if(d.add)$('nav b').textContent=(await(await post('/api/add',{variant:d.add})).json()).count});draw()</script>`;

const HASH_APP = `<div ng-app><div class="navbar"><a href="#!/">Marginalia</a> <a href="#!/catalogue">Catalogue</a> <a href="#!/basket">Basket: <span id="n">0</span> items</a></div><div id="view"></div></div><script>${GET}
async function route(){const[,page,id]=location.hash.split('/'),all=await get('products'),cart=await get('cart');n.textContent=cart.count;
 if(page==='catalogue')view.innerHTML='<table>'+all.map(b=>'<tr><td><a href="#!/title/'+b.id+'">'+b.name+'</a><td>'+b.price).join('')+'</table>';
 else if(page==='title'){const b=all.find(b=>b.id===id);view.innerHTML='<h1>'+b.name+'</h1><img src="/picture.svg" width=220 alt=""><h3>'+b.price+'</h3><a class="btn" href="" id="put">Add to basket</a>';put.onclick=e=>{e.preventDefault();post('/api/add',{variant:id}).then(()=>{location.hash='#!/basket'})}}
 else if(page==='basket')view.innerHTML='<h2>Basket</h2>'+(cart.count?'<ol>'+cart.lines.map(l=>'<li>'+l.name+' ('+l.quantity+') '+l.price).join('')+'</ol><a href="#!/delivery">Checkout</a>':'Your basket is empty.');
 else if(page==='delivery'){await get('checkout');view.innerHTML='<form method="post" action="/order">${ADDRESS_FIELDS}<button>Complete order</button></form>'}
 else view.innerHTML='<h1>Independent books</h1><p>Browse the catalogue.</p>'}
onhashchange=route;route()</script>`;

const SHADOW_APP = `<shop-app></shop-app><script>${GET}
const define=(name,draw)=>customElements.define(name,class extends HTMLElement{connectedCallback(){draw(this.attachShadow({mode:'open'}),this)}});
define('ui-button',root=>{root.innerHTML='<button style="padding:12px 24px"><slot></slot></button>'});
define('ui-field',(root,el)=>{root.innerHTML='<label>'+el.title+' <input autocomplete="'+el.id+'"></label><br>'});
define('shop-tile',(root,el)=>{root.innerHTML='<a href="/gear/'+el.id+'"><img src="/picture.svg" width=160 alt=""><p><slot></slot></p></a>'});
define('shop-app',async root=>{const[,page,slug]=location.pathname.split('/');root.innerHTML='<header><a href="/">Low End</a> <a href="/my-cart">Cart (<span>'+(await get('cart')).count+'</span>)</a></header>'+(slug?'<shop-detail id="'+slug+'"></shop-detail>':page==='my-cart'?'<shop-cart></shop-cart>':page==='pay'?'<shop-pay></shop-pay>':(await get('products')).map(x=>'<shop-tile id="'+x.slug+'">'+x.name+' '+x.price+'</shop-tile>').join(''));root.addEventListener('added',e=>{root.querySelector('span').textContent=e.detail})});
define('shop-detail',async(root,el)=>{const x=(await get('products')).find(x=>x.slug===el.id);root.innerHTML='<h1>'+x.name+'</h1><p>'+x.price+'</p><select aria-label="Size"><option value="">Size</option>'+x.variants.map(v=>'<option value='+v.id+(v.inStock?'':' disabled')+'>'+v.options.Size).join('')+'</select><ui-button>Add to cart</ui-button>';
 root.lastChild.onclick=async()=>el.dispatchEvent(new CustomEvent('added',{bubbles:true,detail:(await(await post('/api/add',{variant:root.querySelector('select').value})).json()).count}))});
define('shop-cart',async root=>{const c=await get('cart');root.innerHTML=c.count?c.lines.map(l=>'<p>'+l.quantity+' × '+l.name+' '+l.price+'</p>').join('')+'<ui-button onclick="location.href=\\'/pay\\'">Checkout</ui-button>':'<p>Your cart is empty</p>'});
define('shop-pay',async root=>{await get('checkout');root.innerHTML='<h1>Shipping</h1><ui-field id="email" title="Email"></ui-field><ui-field id="name" title="Name"></ui-field><ui-field id="street-address" title="Address"></ui-field><ui-field id="postal-code" title="Postcode"></ui-field><ui-button onclick="post(\\'/order\\')">Place order</ui-button>'})</script>`;

const STATE_APP = `<div id="app"></div><script>${GET}
const el=(tag,text,onclick)=>Object.assign(document.createElement(tag),{textContent:text,onclick});
function show(...nodes){const bag=el('button','Bag',cart);app.replaceChildren(el('b','Slow Pour '),bag,...nodes)}
async function list(){show(...(await get('products')).map(x=>{const card=el('div','',()=>detail(x));card.style.cssText='cursor:pointer;width:220px;margin:16px;float:left';card.innerHTML='<img src="/picture.svg" width=200 alt=""><h3>'+x.name+'</h3><p>'+x.price+'</p>';return card}))}
function detail(x){show(el('h1',x.name),el('p',x.price),el('button','Add to bag',()=>post('/api/add',{variant:x.id}).then(cart)),el('button','Back',list))}
async function cart(){const c=await get('cart');show(el('h2','Your bag'),...c.lines.map(l=>el('p',l.name+' × '+l.quantity+' '+l.price)),c.count?el('button','Check out',pay):el('p','Your bag is empty'))}
async function pay(){await get('checkout');const form=el('div');form.innerHTML='${ADDRESS_FIELDS}';show(form,el('button','Place order',()=>post('/order')))}
list()</script>`;

const IN_PAGE_CART = `<div id="snipcart" hidden style="position:fixed;inset:0;background:#f1f2f4;padding:60px"></div><script>${GET}
async function openCart(){const c=await get('cart');snipcart.hidden=false;snipcart.innerHTML='<button onclick="snipcart.hidden=true">Continue shopping</button><h3>Cart summary</h3>'+(c.count?'<ul class="snipcart-item-list">'+c.lines.map(l=>'<li class="snipcart-item-line"><h2>'+l.name+'</h2>Quantity '+l.quantity+' '+l.price).join('')+'</ul><button class="snipcart-button-primary" onclick="billing()">Checkout</button>':'Your cart is empty.')}
async function billing(){await get('checkout');location.hash='/checkout';snipcart.innerHTML='<h1>Billing</h1><form method="post" action="/order">${ADDRESS_FIELDS}<button>Continue to payment</button></form>'}
document.addEventListener('click',({target:t})=>{if(t.matches('.snipcart-add-item'))post('/api/add',{variant:t.dataset.itemId}).then(openCart);if(t.matches('.snipcart-checkout'))openCart()})</script>`;

export const apps = [
  working("history-app", "a single-page app with client routes, whose shell answers every path", {
    words: cycling,
    paths: apiPaths(cycling),
    gate: shell(HISTORY_APP),
  }),
  working("hash-app", "a single-page app with hash routes", {
    words: books,
    paths: apiPaths(books),
    gate: shell(HASH_APP),
  }),
  working("shadow-app", "web components with nested open shadow roots and slots", {
    words: audio,
    range: p.firstSizeSoldOut,
    paths: apiPaths(audio),
    gate: shell(SHADOW_APP),
  }),
  working("one-address-app", "an app whose address never changes, with no links at all", {
    words: coffee,
    paths: apiPaths(coffee),
    gate: shell(STATE_APP),
  }),
  working("snipcart", "a static site whose cart and checkout open in the page", {
    words: coffee,
    paths: apiPaths(coffee),
    markup: p.openGraphOnly,
    cartLink: () => `<button class="snipcart-checkout">Cart</button>`,
    buy: (_, product) =>
      `<button class="snipcart-add-item" data-item-id="${p.productId(product)}" data-item-name="${product.name}">Add to cart</button>`,
    extras: [() => IN_PAGE_CART],
    cart: p.missingPage,
    checkout: p.missingPage,
  }),
];
