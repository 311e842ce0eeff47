import "react-toastify/dist/ReactToastify.css";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/api/v2/products", cart: "/api/v2/cart" };
const T = { cart: "Handlekurv", empty: "Handlekurven er tom", total: "Totalt", add: "Legg i handlekurv" };
const price = new Intl.NumberFormat("nb-NO", { style: "currency", currency: "NOK" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  return (
    <main>
      <h1>Trekkspillbua</h1>
      <div className="grid">
        {all?.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            <p>{price(p.price)}</p>
            <button
              type="button"
              onClick={() => post("/api/v1/cart/items", { id: p.id }).then(setCart, () => toast.error("Noe gikk galt"))}
            >
              {T.add}
            </button>
          </article>
        ))}
      </div>
      <h2>{T.cart}</h2>
      <Lines cart={cart} />
      <ToastContainer />
    </main>
  );
}

mount(<App />);
