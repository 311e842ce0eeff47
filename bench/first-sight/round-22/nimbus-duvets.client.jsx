import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useEffect, useState } from "react";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const storefront = () =>
  post("/api/graphql", {
    operationName: "Storefront",
    query: "query Storefront { products { id name price options } cart { count total lines } }",
  });

function Nimbus() {
  const [data, setData] = useState();
  const [size, setSize] = useState("");
  const [open, setOpen] = useState(false);
  useEffect(() => {
    storefront().then((r) => setData(r.data));
  }, []);
  if (!data) return null;
  const duvet = data.products.find((p) => location.pathname === `/product/${p.id}`);
  async function add() {
    const reply = await post("/api/graphql", {
      operationName: "CartLinesAdd",
      query:
        "mutation CartLinesAdd($handle: ID!, $size: String!) { cartLinesAdd(handle: $handle, size: $size) { count total lines } }",
      variables: { handle: duvet.id, size },
    });
    setData(reply.data);
    setOpen(true);
  }
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">nimbus</a>
        <Dialog.Trigger aria-label="Open bag">Bag {data.cart.count}</Dialog.Trigger>
      </header>
      <main className="grid">
        {duvet ? (
          <>
            <img src="/assets/photo.svg" alt={duvet.name} width="480" />
            <section>
              <h1>{duvet.name}</h1>
              <p>${duvet.price}.00</p>
              <Select.Root value={size} onValueChange={setSize}>
                <Select.Trigger aria-label="Bed size">
                  <Select.Value placeholder="Select a size" />
                </Select.Trigger>
                <Select.Portal>
                  <Select.Content position="popper">
                    <Select.Viewport>
                      {duvet.options.size.map((s) => (
                        <Select.Item key={s} value={s} disabled={duvet.soldOut.includes(s)}>
                          <Select.ItemText>{s}</Select.ItemText>
                        </Select.Item>
                      ))}
                    </Select.Viewport>
                  </Select.Content>
                </Select.Portal>
              </Select.Root>
              <p>
                <button type="button" disabled={!size} onClick={add}>
                  Add to Bag
                </button>
              </p>
            </section>
          </>
        ) : (
          data.products.map((p) => (
            <a key={p.id} href={`/product/${p.id}`}>
              <img src="/assets/photo.svg" alt="" width="320" />
              <h2>{p.name}</h2>From ${p.price}
            </a>
          ))
        )}
      </main>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content className="sheet">
          <Dialog.Title>My Bag</Dialog.Title>
          <Dialog.Description>100 nights to try it.</Dialog.Description>
          {data.cart.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          <p>Subtotal ${data.cart.total}.00</p>
          {data.cart.count > 0 && <a href="/checkout">Continue to Checkout</a>} <Dialog.Close>Close</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
mount(<Nimbus />);
