import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useEffect, useState } from "react";
import { post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const request = (query, variables) =>
  post("/api/2025-01/graphql.json", { query, variables }).then((reply) => reply.data);

function Store() {
  const [data, setData] = useState();
  const [width, setWidth] = useState("");
  const [open, setOpen] = useState(false);
  useEffect(() => {
    request("query Layout { products { id name price } cart { count } }").then(setData);
  }, []);
  if (!data) return null;
  const strap = data.products.find((p) => location.pathname === `/straps/${p.id}`);
  const add = async () => {
    setData(
      await request(
        "mutation Add($merchandiseId: ID!, $width: String!) { cartLinesAdd(merchandiseId: $merchandiseId, width: $width) { count } }",
        { merchandiseId: strap.id, width },
      ),
    );
    setOpen(true);
  };
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Meridian</a>
        <Dialog.Trigger>Bag ({data.cart.count})</Dialog.Trigger>
      </header>
      <main className="grid">
        {strap ? (
          <>
            <img src="/assets/photo.svg" alt="" width="460" />
            <div>
              <h1>{strap.name}</h1>
              <p>${strap.price}.00</p>
              <Select.Root value={width} onValueChange={setWidth}>
                <Select.Trigger aria-label="Lug width">
                  <Select.Value placeholder="Lug width" />
                </Select.Trigger>
                <Select.Portal>
                  <Select.Content position="popper">
                    <Select.Viewport>
                      {strap.options.width.map((w) => (
                        <Select.Item key={w} value={w}>
                          <Select.ItemText>{w}</Select.ItemText>
                        </Select.Item>
                      ))}
                    </Select.Viewport>
                  </Select.Content>
                </Select.Portal>
              </Select.Root>
              <button type="button" disabled={!width} onClick={add}>
                {width ? "Add to bag" : "Select a width"}
              </button>
            </div>
          </>
        ) : (
          data.products.map((p) => (
            <a key={p.id} href={`/straps/${p.id}`}>
              <img src="/assets/photo.svg" alt="" width="300" height="300" />
              {p.name} — ${p.price}
            </a>
          ))
        )}
      </main>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content className="sheet">
          <Dialog.Title>Your bag</Dialog.Title>
          <Dialog.Description>Free returns for 30 days.</Dialog.Description>
          {data.cart.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          {data.cart.count > 0 && <a href="/c/7hq2">Continue to checkout</a>}{" "}
          <Dialog.Close aria-label="Close">×</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
mount(<Store />);
