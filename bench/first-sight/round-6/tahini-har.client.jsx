/** @jsxImportSource preact */
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { $, get, post } from "../kit/browser.js";

const API = {
  catalog: "/api/menu",
  cart: "/api/basket",
  add: "/api/basket/add",
  checkout: "/api/basket/checkout",
  order: "/api/basket/pay",
};
const T = { cart: "סל קניות", empty: "סל הקניות ריק", total: "סה״כ", details: "פרטי משלוח", order: "שליחת הזמנה" };
const FIELDS = Object.entries({ email: "E-mail", name: "שם מלא", street: "כתובת", postcode: "מיקוד", phone: "טלפון" });
const price = new Intl.NumberFormat("he-IL", { style: "currency", currency: "ILS" }).format;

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
  const [all, setAll] = useState([]);
  const [cart, setCart] = useState();
  const [paying, setPaying] = useState();
  useEffect(() => {
    get(API.catalog).then(setAll);
    get(API.cart).then(setCart);
  }, []);
  if (paying)
    return (
      <main>
        <h1>{T.details}</h1>
        <form method="post" action={API.order}>
          {FIELDS.map(([name, label]) => (
            <p key={name}>
              <label>
                {label} <input name={name} required />
              </label>
            </p>
          ))}
          <Lines cart={paying} />
          <button type="submit">{T.order}</button>
        </form>
      </main>
    );
  return (
    <main>
      <h1>טחינת ההר</h1>
      <div class="grid">
        <ul>
          {all.map((p) => (
            <li key={p.id}>
              <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
              <h3>{p.name}</h3>
              {price(p.price)}{" "}
              <button
                type="button"
                aria-label={`הוספת ${p.name} לסל`}
                onClick={() => post(API.add, { id: p.id }).then(setCart)}
              >
                +
              </button>
            </li>
          ))}
        </ul>
        <aside>
          <h2>{T.cart}</h2>
          <Lines cart={cart} />
          {cart?.count > 0 && (
            <button type="button" onClick={() => get(API.checkout).then(setPaying)}>
              לתשלום
            </button>
          )}
        </aside>
      </div>
    </main>
  );
}
render(<App />, $("#app"));
