// One product, sold from the home page: its only button skips the cart.
import { catalog, each, inputs, page, picture, productLd, redirect, see, stylesheet } from "../kit/index.ts";

const options = { finish: ["Matte black", "Steel"] };
export default {
  expected: "works",
  solution: ["text=Get yours", "text=Buy now", see("text=Card number")],
  products: catalog({ halo: ["Halo Pour-Over Kettle", 139] }, { options }),
  routes(shop) {
    const [p] = shop.products;
    const view = (title, main, head = "") =>
      page({
        title,
        head: stylesheet("@picocss/pico/css/pico.min.css") + head,
        body: `<main class="container"><nav><a href="/">Halo</a><a href="/#faq">FAQ</a><a href="/#buy" role="button">Get yours</a></nav>${main}</main>`,
      });
    return {
      "GET /": () =>
        view(
          p.name,
          `<h1>${p.name}</h1>${picture(p, 520)}${each(["Holds to the degree", "A spout that never drips", "Boils in 170 seconds"], (t) => `<section style="padding:120px 0"><h2>${t}</h2></section>`)}<article id="buy"><h2>${p.name}</h2><p><del>$169</del> <strong>$139</strong> with free shipping</p><form method="post" action="/create-checkout-session">${each(options.finish, (v, i) => `<label><input type="radio" name="finish" value="${v}" ${i ? "" : "checked"}>${v}</label>`)}<button>Buy now</button></form></article><details id="faq"><summary>Can I return it?</summary>Within 60 days.</details>`,
          productLd(p, "USD"),
        ),
      "POST /create-checkout-session": ({ data }) => {
        shop.lines.length = 0;
        return redirect(shop.add(p.id, data) ? "/pay/cs_a1B2" : "/");
      },
      "GET /pay/cs_a1B2": () =>
        shop.count
          ? shop.checkout(
              view(
                "Pay",
                `<div class="grid"><div><h2>${p.name}</h2><p>${shop.lines[0].variant}, Qty 1</p><h3>$139.00</h3></div><form method="post">${inputs("wrapped", { email: "Email", name: "Name", address: "Shipping address", card: "Card number" })}<button>Pay</button></form></div>`,
              ),
            )
          : redirect("/"),
      "POST /pay/cs_a1B2": () => shop.order(view("Thank you", "<h1>Thank you</h1>")),
    };
  },
};
