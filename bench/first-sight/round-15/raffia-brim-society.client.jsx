import { Radio, RadioGroup } from "@headlessui/react";
import { useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Information() {
  const [tote] = useJson("/_data/information");
  if (!tote?.count) return null;
  return (
    <main>
      <h1>Information</h1>
      <form method="post" action="/_actions/pay">
        <input name="email" autoComplete="email" placeholder="Email" />
        <input name="line1" autoComplete="address-line1" placeholder="Address" />
        <input name="postal" autoComplete="postal-code" placeholder="Postal code" />
        <button type="submit">Pay ${tote.total}</button>
      </form>
    </main>
  );
}
function Boutique() {
  const [hats = []] = useJson("/_data/hats");
  const [tote, setTote] = useJson("/_data/tote");
  const [head, setHead] = useState(null);
  const [open, setOpen] = useState(false);
  const hat = hats.find(({ id }) => location.pathname === `/hat/${id}`);
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">Raffia Brim Society</a>
        <Drawer.Trigger>Tote [{tote?.count ?? 0}]</Drawer.Trigger>
      </header>
      <main>
        {hat ? (
          <article className="grid">
            <img src="/assets/photo.svg" alt={hat.name} width="440" />
            <div>
              <h1>{hat.name}</h1>
              <p>${hat.price} USD</p>
              <RadioGroup value={head} onChange={setHead} aria-label="Head size" style={{ margin: "32px 0" }}>
                {hat.options.head.map((v) => (
                  <Radio key={v} value={v} disabled={hat.soldOut.includes(v)}>
                    {v}
                  </Radio>
                ))}
              </RadioGroup>
              <button
                type="button"
                disabled={!head}
                onClick={() =>
                  post("/_actions/addItem", { id: hat.id, head })
                    .then(setTote)
                    .then(() => setOpen(true))
                }
              >
                Add to Tote
              </button>
            </div>
          </article>
        ) : (
          <ul className="grid">
            {hats.map((h) => (
              <li key={h.id}>
                <a href={`/hat/${h.id}`}>
                  <img src="/assets/photo.svg" alt="" width="320" />
                  {h.name}
                </a>{" "}
                ${h.price}
              </li>
            ))}
          </ul>
        )}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay />
        <Drawer.Content>
          <Drawer.Title>Your tote</Drawer.Title>
          <Drawer.Description>
            {tote?.lines.map((l) => `${l.name}, ${l.variant} × ${l.quantity}`).join("; ") || "Nothing yet"}
          </Drawer.Description>
          {tote?.count > 0 && <a href="/information">Checkout · ${tote.total}</a>}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
mount(location.pathname === "/information" ? <Information /> : <Boutique />);
