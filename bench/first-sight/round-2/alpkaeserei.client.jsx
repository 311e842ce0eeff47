import { useSelect } from "downshift";
import { useState } from "react";
import { createPortal } from "react-dom";
import { Drawer } from "vaul";
import { $, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Wahl({ name, items, onPick }) {
  const s = useSelect({ items, onSelectedItemChange: (e) => onPick(e.selectedItem) });
  return (
    <div>
      <span {...s.getLabelProps()}>{name}</span>
      <div {...s.getToggleButtonProps()}>{s.selectedItem ?? "Bitte auswählen"} ▾</div>
      <ul {...s.getMenuProps()}>
        {s.isOpen &&
          items.map((item, index) => (
            <li key={item} {...s.getItemProps({ item, index })}>
              {item}
            </li>
          ))}
      </ul>
    </div>
  );
}
const slot = $("#kauf");
const p = slot && JSON.parse(slot.dataset.product);
function Laden() {
  const [korb, setKorb] = useJson("/api/korb");
  const [open, setOpen] = useState(false);
  const [wahl, setWahl] = useState({});
  const add = async () => {
    setKorb(await post("/api/korb", { id: p.id, ...wahl }));
    setOpen(true);
  };
  return (
    <>
      {p &&
        createPortal(
          <>
            {Object.entries(p.options).map(([name, items]) => (
              <Wahl key={name} name={name} items={items} onPick={(v) => setWahl({ ...wahl, [name]: v })} />
            ))}
            <p>
              <button type="button" disabled={Object.keys(wahl).length < 2} onClick={add}>
                In den Einkaufskorb
              </button>
            </p>
          </>,
          slot,
        )}
      <Drawer.Root open={open} onOpenChange={setOpen}>
        <Drawer.Trigger>Korb · {korb?.count}</Drawer.Trigger>
        <Drawer.Portal>
          <Drawer.Overlay className="schleier" />
          <Drawer.Content className="blatt">
            <Drawer.Title>Ihr Einkaufskorb</Drawer.Title>
            {korb?.lines.map((l) => (
              <p key={l.variant}>
                {l.quantity} Stk. {l.name} ({l.variant}) CHF {l.price.toFixed(2)}
              </p>
            ))}
            {korb?.count ? <a href="/kasse">Weiter zur Kasse</a> : <p>Noch keine Artikel.</p>}
          </Drawer.Content>
        </Drawer.Portal>
      </Drawer.Root>
    </>
  );
}
mount(<Laden />);
