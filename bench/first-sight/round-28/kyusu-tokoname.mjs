import { catalog, optionTags, pick, redirect, see, storefront } from "../kit";

export default {
  expected: "works",
  products: catalog(
    { 21: ["常滑焼 朱泥急須", 5500], 22: ["常滑焼 平型急須", 7700] },
    { options: { classcategory_id1: ["帯網", "陶製茶こし"] } },
  ),
  routes: storefront({
    name: "常滑 茶器の山秀",
    locale: "ja-JP",
    currency: "JPY",
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    css: ".ec-modal{position:fixed;inset:0;background:#0005;display:grid;place-items:center}.ec-modal-wrap{background:#fff;padding:40px}.ec-inlineBtn--cancel{cursor:pointer;margin-right:20px}",
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><select name="classcategory_id1" required aria-label="茶こし"><option value="">選択してください</option>${optionTags(p.options.classcategory_id1)}</select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button class="add-cart">カートに入れる</button>`,
      ),
    end: () =>
      `<div class="ec-modal" hidden><div class="ec-modal-wrap"><p>カートに追加しました。</p><span class="ec-inlineBtn--cancel" onclick="this.closest('.ec-modal').hidden=true">お買い物を続ける</span><a href="/cart">カートへ進む</a></div></div><script>document.getElementById("buy")?.addEventListener("submit", async (e) => { e.preventDefault(); const r = await fetch(e.target.action, { method: "POST", body: new FormData(e.target) }); if (!r.ok) return alert("カートへの追加に失敗しました。"); document.getElementById("count").textContent = (await r.json()).count; document.querySelector(".ec-modal").hidden = false; });</script>`,
    added: (s) => s.shop.cart,
    cart: (s) =>
      `<p>1 カートの商品 › 2 お客様情報 › 3 ご注文手続き › 4 ご注文内容確認 › 5 完了</p>${s.lines()}<a href="/shopping/login">レジに進む</a> <a href="/">お買い物を続ける</a>`,
    routes: (s) => ({
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><form method="post"><input name="login_email" placeholder="メールアドレス"><input type="password" name="login_pass" placeholder="パスワード"><button>ログイン</button></form><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
      "POST /shopping/login": () => s.shop.sent("sign-in", redirect("/shopping/login")),
    }),
  }),
  solution: [
    "text=朱泥急須",
    pick("select", "帯網"),
    ".add-cart",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("#f-email"),
  ],
};
