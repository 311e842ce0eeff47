import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useEffect, useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const gql = async (operationName, query, variables) =>
  (await post("/api/graphql", { operationName, query, variables })).data;

function Product({ products, onAdd }) {
  const { handle } = useParams();
  const [size, setSize] = useState("");
  const p = products.find(({ id }) => id === handle);
  if (!p) return <h1>Not found</h1>;
  return (
    <>
      <img src="/assets/photo.svg" width="340" alt="" />
      <h1>{p.name}</h1>
      <p>£{p.price}.00</p>
      <Select.Root value={size} onValueChange={setSize}>
        <Select.Trigger aria-label="Size">
          <Select.Value placeholder="Select size" />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content className="menu" position="popper">
            <Select.Viewport>
              {p.options.size.map((s) => (
                <Select.Item key={s} value={s} disabled={p.soldOut.includes(s)}>
                  <Select.ItemText>{s}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
      <button type="button" disabled={!size} onClick={() => onAdd({ merchandiseId: p.id, size })}>
        Add to bag
      </button>
    </>
  );
}
function Store() {
  const [data, setData] = useState();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    gql("Layout", "query Layout { products { id name price } cart { count } }").then(setData);
  }, []);
  if (!data) return null;
  async function add(line) {
    setData(
      await gql(
        "CartLinesAdd",
        "mutation CartLinesAdd($merchandiseId: ID!, $size: String) { cartLinesAdd(merchandiseId: $merchandiseId, size: $size) { count } }",
        line,
      ),
    );
    setOpen(true);
  }
  const grid = (
    <div className="grid">
      {data.products.map((p) => (
        <Link key={p.id} to={`/product/${p.id}`}>
          <img src="/assets/photo.svg" width="280" alt="" />
          {p.name} £{p.price}.00
        </Link>
      ))}
    </div>
  );
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <Link to="/">dunlin</Link>
        <Dialog.Trigger>Bag ({data.cart.count})</Dialog.Trigger>
      </header>
      <main>
        <Routes>
          <Route path="/" element={grid} />
          <Route path="/product/:handle" element={<Product products={data.products} onAdd={add} />} />
        </Routes>
      </main>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content className="sheet">
          <Dialog.Title>My bag</Dialog.Title>
          <Dialog.Close aria-label="Close bag">×</Dialog.Close>
          {data.cart.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          {data.cart.count > 0 && <a href="/checkout/information">Checkout · £{data.cart.total}</a>}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
mount(
  <BrowserRouter>
    <Store />
  </BrowserRouter>,
);
