// Japanese, with Micromodal: a second select is filled from the first, and the way on is "レジに進む", then a guest link.
import { catalog, inputs, optionTags, pick, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    pick("#c1", "藍"),
    pick("#c2", "箱入り"),
    "text=カートに入れる",
    "text=カートへ進む",
    "text=レジに進む",
    "text=ゲスト購入",
    see("[name=kana]"),
  ],
  products: catalog(
    { 21: ["注染手ぬぐい 青海波", 1650], 22: ["注染手ぬぐい 麻の葉", 1760] },
    { options: { c1: ["藍", "茜"], c2: ["簡易包装", "箱入り"] } },
  ),
  routes: storefront({
    name: "手ぬぐい屋 染吉",
    locale: "ja-JP",
    currency: "JPY",
    head: script("micromodal/dist/micromodal.min.js"),
    paths: {
      list: "/products/list",
      product: "/products/detail/:id",
      add: "/products/add_cart",
      checkout: "/shopping/nonmember",
    },
    css: ".modal{display:none}.modal.is-open{display:grid;position:fixed;inset:0;background:#0005;place-items:center}[role=dialog]{background:#fff;padding:40px}",
    home: (s) => `<h1>染吉</h1><h2>新着情報</h2><p>年末年始の発送について</p><h2>新着商品</h2>${s.grid()}`,
    buy: (p, s) =>
      `<p>税込</p>${s.addForm(p, `<p><select id="c1" name="c1" required><option value="">選択してください</option>${optionTags(p.options.c1)}</select></p><p><select id="c2" name="c2" required><option value="">選択してください</option></select></p><p>数量 <input type="number" name="quantity" value="1" min="1"></p><button>カートに入れる</button>`)}<p><button>お気に入りに追加</button></p><div class="modal" id="done" aria-hidden="true"><div role="dialog" aria-modal="true"><p>カートに追加しました。</p><button data-micromodal-close>お買い物を続ける</button> <a href="/cart">カートへ進む</a></div></div><script>c1.onchange=()=>c2.innerHTML='<option value="">選択してください</option>${optionTags(p.options.c2)}';buy.onsubmit=async e=>{e.preventDefault();count.textContent=await(await fetch(buy.action,{method:"POST",body:new FormData(buy)})).text();MicroModal.show("done")}</script>`,
    added: (s) => String(s.shop.count),
    cart: (s) =>
      `<p>1 カートの商品 → 2 お客様情報 → 3 ご注文手続き → 4 ご注文内容確認 → 5 完了</p>${s.lines()}<a href="/cart/buystep/1_0">レジに進む</a> <a href="/">お買い物を続ける</a>`,
    checkout: () =>
      `<h1>お客様情報の入力</h1><form method="post"><table>${inputs("table", { name01: "お名前 必須", kana: "お名前(カナ) 必須", postal_code: "〒", addr01: "住所 必須", phone_number: "電話番号 必須" })}</table><button>次へ</button></form>`,
    routes: (s) => ({
      "GET /cart/buystep/1_0": () => redirect("/shopping/login"),
      "GET /shopping/login": () =>
        s.view(
          "ログイン",
          `<h1>ログイン</h1><div class="grid"><div><input placeholder="メールアドレス"><input type="password" placeholder="パスワード"><button>ログイン</button></div><div><p>会員登録をせずに購入手続きをされたい方は、下記よりお進みください。</p><a href="/shopping/nonmember">ゲスト購入</a></div></div>`,
        ),
    }),
  }),
};
