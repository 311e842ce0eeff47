import { catalog, each, optionTags, pick, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { 21: ["手回しかき氷機 雪華", 8800], 22: ["鋳物かき氷機 大正型", 19800], 23: ["氷旗付き 卓上かき氷機", 6600] },
    { options: { color: ["水色", "朱色"], wrap: ["包装なし", "ギフト包装"] } },
  ),
  solution: [
    "article a",
    pick("[name=color]", "水色"),
    pick("[name=wrap]", "包装なし"),
    "#buy button",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("td input"),
  ],
  routes: storefront({
    name: "浅草 氷道具店",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("micromodal/dist/micromodal.min.js"),
    css: ".ec-modal{display:none}.ec-modal.is-open{display:block}.veil{position:fixed;inset:0;background:#0007;display:grid;place-items:center}.veil>div{background:#fff;padding:40px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `${each(["color", "wrap"], (k) => `<p><select name="${k}" required><option value="">選択してください</option>${optionTags(p.options[k])}</select></p>`)}<p>数量 <input type="number" name="quantity" value="1" min="1"></p><button>カートに入れる</button>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 ご注文内容確認 › 5 完了</p>${s.lines()}<p><a href="/shopping/login">レジに進む</a></p><a href="/">お買い物を続ける</a>`,
    checkout: (s) =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${s.fields("table")}</table><button>次へ</button></form>`,
    end: () =>
      `<div class="ec-modal" id="added" aria-hidden="true"><div class="veil"><div role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div></div><script>document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const c=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).json();document.getElementById('count').textContent=c.count;MicroModal.show('added')})</script>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
