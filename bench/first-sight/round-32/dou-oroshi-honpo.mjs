import { catalog, redirect, script, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ 101: ["純銅おろし金 4号", 8800], 102: ["薬味おろし金", 3300], 103: ["竹製スクレーパー", 660] }),
  solution: ["article a", ".add-cart", "text=カートへ進む", "text=レジに進む", "text=ゲスト購入"],
  routes: storefront({
    name: "燕おろし金本舗",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    head: script("a11y-dialog/dist/a11y-dialog.min.js"),
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal[aria-hidden=true]{display:none}.ec-modal>div{background:#fff;padding:40px}",
    buy: (p, s) =>
      `${s.addForm(p, `<p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="add-cart">カートに入れる</button>`)}<div class="ec-modal" id="done" aria-hidden="true" aria-label="カート"><div role="document"><p>カートに追加しました。</p><span data-a11y-dialog-hide>お買い物を続ける</span>　<a href="/cart">カートへ進む</a></div></div><script>var modal=new A11yDialog(done);buy.onsubmit=function(e){e.preventDefault();fetch(this.action,{method:"POST",body:new FormData(this)}).then(r=>r.json()).then(c=>{count.textContent=c.count;modal.show()})}</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<p>カートの商品 › お客様情報 › ご注文手続き › ご注文内容確認 › 完了</p>${s.lines()}<a href="/shopping/login">レジに進む</a>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><p><input name="login_email" placeholder="メールアドレス"></p><p><input type="password" name="login_pass" placeholder="パスワード"></p><button>ログイン</button></form><div><p>会員登録をせずにお買い物される方はこちら</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
};
