import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Arm({ arm, onAdded }) {
  const [fixing, setFixing] = useState("");
  return (
    <section className="grid">
      <img src="/assets/photo.svg" alt="" width="420" />
      <div>
        <h1>{arm.name}</h1>
        <p>${arm.price}</p>
        <Select.Root value={fixing} onValueChange={setFixing}>
          <Select.Trigger aria-label="Mount">
            <Select.Value placeholder="Select a mount" />
          </Select.Trigger>
          <Select.Portal>
            <Select.Content className="menu" position="popper">
              <Select.Viewport>
                {arm.options.mount.map((m) => (
                  <Select.Item key={m} value={m}>
                    <Select.ItemText>{m}</Select.ItemText>
                  </Select.Item>
                ))}
              </Select.Viewport>
            </Select.Content>
          </Select.Portal>
        </Select.Root>
        <p>
          <button
            type="button"
            disabled={!fixing}
            onClick={() => post("/api/bag/lines", { id: arm.id, mount: fixing }).then(onAdded)}
          >
            Add to bag
          </button>
        </p>
      </div>
    </section>
  );
}
function Gantry() {
  const [arms = []] = useJson("/api/products");
  const [bag, setBag] = useJson("/api/bag");
  const [open, setOpen] = useState(false);
  const arm = arms.find((a) => location.pathname === `/product/${a.id}`);
  return (
    <Drawer.Root direction="right" open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">GANTRY</a>
        <Drawer.Trigger>Bag ({bag?.count ?? 0})</Drawer.Trigger>
      </header>
      <main>
        {arm ? (
          <Arm
            arm={arm}
            onAdded={(next) => {
              setBag(next);
              setOpen(true);
            }}
          />
        ) : (
          <div className="grid">
            {arms.map((a) => (
              <a key={a.id} href={`/product/${a.id}`}>
                <img src="/assets/photo.svg" alt="" width="300" />
                {a.name} — ${a.price}
              </a>
            ))}
          </div>
        )}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay className="veil" />
        <Drawer.Content className="sheet">
          <Drawer.Title>Your bag</Drawer.Title>
          <Drawer.Description>Shipping is on us.</Drawer.Description>
          {bag?.lines.map((l) => (
            <p key={l.variant}>
              {l.name}, {l.variant} × {l.quantity}
            </p>
          ))}
          {bag?.count > 0 && (
            <button type="button" onClick={async () => location.assign((await post("/api/checkout_sessions")).url)}>
              Continue to checkout
            </button>
          )}
          <Drawer.Close>Close</Drawer.Close>
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}
mount(<Gantry />);
