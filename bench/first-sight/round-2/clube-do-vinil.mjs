// Sign-in: in Brazilian Portuguese, the cart's way on opens a Tingle dialog in which both choices need a password.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

const entrar = `<h2>Identifique-se para continuar</h2><form method="post" action="/conta"><h3>Já sou cliente</h3><input type="email" name="email" placeholder="E-mail" required> <input type="password" name="senha" placeholder="Senha" required> <button>Entrar</button></form><form method="post" action="/conta"><h3>Criar conta</h3><input type="email" name="email" placeholder="E-mail" required> <input type="password" name="senha" placeholder="Crie uma senha" required> <button>Cadastrar</button></form>`;
export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Fechar pedido", see(".tingle-modal [type=password]")],
  products: catalog({ choro: ["LP Roda de Choro", 149.9], bossa: ["LP Bossa ao Vivo", 179.9] }),
  routes: storefront({
    name: "Clube do Vinil",
    locale: "pt-BR",
    currency: "BRL",
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    paths: { list: "/discos", product: "/discos/:id", add: "/carrinho/adicionar", cart: "/carrinho" },
    cart: (s) =>
      `${s.lines()}<button id="fechar">Fechar pedido</button><template id="entrar">${entrar}</template><script>const m=new tingle.modal({closeLabel:"Fechar"});fechar.onclick=()=>{m.setContent(entrar.innerHTML);m.open()}</script>`,
    routes: (s) => ({
      "GET /checkout": () => s.view("Entrar", entrar),
      "POST /conta": () => s.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
