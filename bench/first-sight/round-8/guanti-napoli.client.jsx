import { useSelect } from "downshift";
import { useState } from "react";
import Modal from "react-modal";
import { $, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = { catalog: "/bff/prodotti", add: "/bff/bag/items", checkout: "/bff/checkout", order: "/bff/ordini" };
const T = { empty: "Il carrello è vuoto", total: "Totale", details: "Indirizzo di spedizione" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Nome e cognome",
  street: "Indirizzo",
  postcode: "CAP",
  phone: "Telefono",
});
const price = new Intl.NumberFormat("it-IT", { style: "currency", currency: "EUR" }).format;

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
            {label} <input name={name} required />
          </label>
        </div>
      ))}
      <Lines cart={cart} />
      <button type="submit">Conferma e paga</button>
    </form>
  );
}

function Product({ p }) {
  const size = useSelect({ items: p.options.taglia });
  const [cart, setCart] = useState();
  return (
    <>
      <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
      <h1>{p.name}</h1>
      <p>{price(p.price)}</p>
      <span {...size.getLabelProps()}>Taglia</span>
      <div {...size.getToggleButtonProps()} style={{ border: "1px solid", width: 200, padding: 8 }}>
        {size.selectedItem ?? "Seleziona"}
      </div>
      <ul {...size.getMenuProps()}>
        {size.isOpen &&
          p.options.taglia.map((item, index) => (
            <li key={item} {...size.getItemProps({ item, index })}>
              {item}
            </li>
          ))}
      </ul>
      <button
        type="button"
        onClick={() =>
          size.selectedItem ? post(API.add, { id: p.id, taglia: size.selectedItem }).then(setCart) : size.openMenu()
        }
      >
        Aggiungi alla shopping bag
      </button>
      <Modal isOpen={Boolean(cart)} appElement={$("#app")} onRequestClose={() => setCart()}>
        <h2>Shopping bag</h2>
        <Lines cart={cart} />
        <a href="/acquisto">Procedi all’acquisto</a>
      </Modal>
    </>
  );
}

function Shop() {
  const [all] = useJson(API.catalog);
  const shown = all?.find((p) => location.pathname === `/guanti/${p.id}`);
  return shown ? (
    <Product p={shown} />
  ) : (
    all?.map((p) => (
      <article key={p.id}>
        <a href={`/guanti/${p.id}`}>
          <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
          {p.name}
        </a>{" "}
        {price(p.price)}
      </article>
    ))
  );
}

mount(
  <>
    <header>
      <a href="/">Guanteria Partenope</a>
      <a href="/acquisto">Shopping bag</a>
    </header>
    <main>{location.pathname === "/acquisto" ? <Checkout /> : <Shop />}</main>
  </>,
);
