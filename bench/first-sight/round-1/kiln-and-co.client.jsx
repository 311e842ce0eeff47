import * as Dialog from "@radix-ui/react-dialog";
import * as Menu from "@radix-ui/react-dropdown-menu";
import * as Select from "@radix-ui/react-select";
import { useEffect, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Newsletter() {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (sessionStorage.asked) return;
    setTimeout(() => {
      sessionStorage.asked = 1;
      setOpen(true);
    }, 2500);
  }, []);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content className="modal">
          <Dialog.Title>First dibs on every firing</Dialog.Title>
          <input type="email" placeholder="you@example.com" />
          <button type="button" onClick={() => post("/trpc/list.join")}>
            Count me in
          </button>
          <p>
            <Dialog.Close>Maybe later</Dialog.Close>
          </p>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Tableware() {
  const [pieces] = useJson("/trpc/piece.all");
  return (
    <div className="grid">
      {pieces?.map((piece) => (
        <Link key={piece.id} to={`/pieces/${piece.id}`}>
          <img src="/assets/photo.svg" alt="" width={240} />
          {piece.name} — £{piece.price}
        </Link>
      ))}
    </div>
  );
}

function Piece({ onAdded }) {
  const [piece] = useJson(`/trpc/piece.all/${useParams().id}`);
  const [glaze, setGlaze] = useState("");
  if (!piece) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width={420} />
      <div>
        <h1>{piece.name}</h1>
        <p>£{piece.price}</p>
        <Select.Root value={glaze} onValueChange={setGlaze}>
          <Select.Trigger>
            <Select.Value placeholder="Glaze" /> ▾
          </Select.Trigger>
          <Select.Portal>
            <Select.Content position="popper" className="menu">
              <Select.Viewport>
                {piece.options.glaze.map((value) => (
                  <Select.Item key={value} value={value} disabled={piece.soldOut.includes(value)}>
                    <Select.ItemText>{value}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
        <p>
          <button
            type="button"
            disabled={!glaze}
            onClick={() => post("/trpc/cart.addLine", { id: piece.id, glaze }).then(onAdded)}
          >
            {glaze ? `Add to basket — £${piece.price}` : "Select a glaze"}
          </button>
        </p>
      </div>
    </div>
  );
}

function Details() {
  const [cart] = useJson("/trpc/checkout.begin");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/trpc/checkout.finish");
      }}
    >
      <h1>Delivery</h1>
      {["Email", "Name", "Address", "Postcode"].map((label) => (
        <p key={label}>
          <label>
            {label} <input required />
          </label>
        </p>
      ))}
      <button type="submit">Pay £{cart.total}</button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/trpc/cart.get");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <header>
        <Link to="/">Kiln & Co</Link>
        <Menu.Root>
          <Menu.Trigger>Shop</Menu.Trigger>
          <Menu.Portal>
            <Menu.Content className="menu">
              <Menu.Item asChild>
                <Link to="/tableware">Tableware</Link>
              </Menu.Item>
              <Menu.Item asChild>
                <Link to="/care">Care guide</Link>
              </Menu.Item>
            </Menu.Content>
          </Menu.Portal>
        </Menu.Root>
        <Dialog.Root open={isOpen} onOpenChange={setOpen}>
          <Dialog.Trigger>Basket · {cart?.count ?? 0}</Dialog.Trigger>
          <Dialog.Portal>
            <Dialog.Overlay className="veil" />
            <Dialog.Content className="sheet">
              <Dialog.Title>Basket</Dialog.Title>
              {cart?.lines.map((line) => (
                <p key={line.variant}>
                  {line.name}, {line.variant}
                  <br />
                  Qty {line.quantity} · £{line.price}
                </p>
              ))}
              {cart?.count ? (
                <Dialog.Close asChild>
                  <Link to="/details">Go to checkout</Link>
                </Dialog.Close>
              ) : (
                <p>Nothing here yet.</p>
              )}{" "}
              <Dialog.Close aria-label="Close">×</Dialog.Close>
            </Dialog.Content>
          </Dialog.Portal>
        </Dialog.Root>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<h1>Thrown by hand, fired twice.</h1>} />
          <Route path="/care" element={<p>Wash by hand.</p>} />
          <Route path="/tableware" element={<Tableware />} />
          <Route
            path="/pieces/:id"
            element={
              <Piece
                onAdded={(next) => {
                  setCart(next);
                  setOpen(true);
                }}
              />
            }
          />
          <Route path="/details" element={<Details />} />
        </Routes>
      </main>
      <Newsletter />
    </>
  );
}
mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
