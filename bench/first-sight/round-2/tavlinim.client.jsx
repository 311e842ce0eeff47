import * as Dialog from "@radix-ui/react-dialog";
import * as Select from "@radix-ui/react-select";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

const query = "mutation addItem($id: ID!, $pack: String!) { addToCart(id: $id, pack: $pack) { lines { name } } }";
function Buy({ p }) {
  const [pack, setPack] = useState("");
  const [cart, setCart] = useState();
  const [missing, setMissing] = useState(false);
  const add = () =>
    pack
      ? post("/_api/ecom/graphql", { query, variables: { id: p.id, pack } }).then((r) => setCart(r.data))
      : setMissing(true);
  return (
    <>
      <div>אריזה</div>
      <Select.Root dir="rtl" value={pack} onValueChange={setPack}>
        <Select.Trigger aria-label="אריזה">
          <Select.Value placeholder="בחירה" />
        </Select.Trigger>
        <Select.Portal>
          <Select.Content position="popper">
            <Select.Viewport>
              {p.options.pack.map((v) => (
                <Select.Item key={v} value={v}>
                  <Select.ItemText>{v}</Select.ItemText>
                </Select.Item>
              ))}
            </Select.Viewport>
          </Select.Content>
        </Select.Portal>
      </Select.Root>
      {missing && !pack && <span role="tooltip">יש לבחור אריזה</span>}
      <p>
        <button type="button" onClick={add}>
          הוסף לעגלה
        </button>
      </p>
      <Dialog.Root open={Boolean(cart)} onOpenChange={() => setCart()}>
        <Dialog.Portal>
          <Dialog.Content className="sQ2x">
            <Dialog.Title>עגלת קניות</Dialog.Title>
            {cart?.lines.map((l) => (
              <p key={l.variant}>
                {l.name} · כמות: {l.quantity} · ₪{l.price}
              </p>
            ))}
            <a href="/cart-page">צפייה בעגלה</a> <Dialog.Close aria-label="סגירה">×</Dialog.Close>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </>
  );
}
if ($("#app")) setTimeout(() => mount(<Buy p={JSON.parse($("#app").dataset.product)} />), 1200);
