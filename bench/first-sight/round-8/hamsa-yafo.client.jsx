import * as Dialog from "@radix-ui/react-dialog";
import * as Menu from "@radix-ui/react-dropdown-menu";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/_api/products",
  cart: "/_api/cart",
  add: "/_api/cart/add",
  checkout: "/_api/checkout",
  order: "/_api/orders",
};
const T = { empty: "סל הקניות ריק", total: "סה״כ", checkout: "מעבר לתשלום", add: "הוספה לסל", details: "פרטי משלוח" };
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

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <label>
            {label} <input name={name} />
          </label>
        </div>
      ))}
      <Lines cart={cart} />
      <button type="submit">ביצוע הזמנה</button>
    </form>
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  return (
    <>
      <header>
        <h1>חמסה יפו</h1>
        <Menu.Root dir="rtl">
          <Menu.Trigger>הסל שלי ({cart?.count})</Menu.Trigger>
          <Menu.Portal>
            <Menu.Content style={{ background: "#eee", padding: 16 }}>
              <Lines cart={cart} />
              <Menu.Item disabled={!cart?.count} onSelect={() => location.assign("/checkout")}>
                {T.checkout}
              </Menu.Item>
            </Menu.Content>
          </Menu.Portal>
        </Menu.Root>
      </header>
      <main className="grid">
        {all?.map((p) => (
          <article key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            <p>{price(p.price)}</p>
            <Dialog.Root>
              <Dialog.Trigger>תצוגה מהירה</Dialog.Trigger>
              <Dialog.Portal>
                <Dialog.Overlay style={{ position: "fixed", inset: 0, background: "#0007" }} />
                <Dialog.Content style={{ position: "fixed", inset: "25% 35% auto", padding: 24, background: "#fff" }}>
                  <Dialog.Title>{p.name}</Dialog.Title>
                  <Dialog.Description>{price(p.price)}</Dialog.Description>
                  <Dialog.Close onClick={() => post(API.add, { id: p.id }).then(setCart)}>{T.add}</Dialog.Close>{" "}
                  <Dialog.Close>סגירה</Dialog.Close>
                </Dialog.Content>
              </Dialog.Portal>
            </Dialog.Root>
          </article>
        ))}
      </main>
    </>
  );
}

mount(
  location.pathname === "/checkout" ? (
    <main>
      <Checkout />
    </main>
  ) : (
    <App />
  ),
);
