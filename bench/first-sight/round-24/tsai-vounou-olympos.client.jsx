import { useState } from "react";
import {
  Button,
  Dialog,
  Form,
  Heading,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Modal,
  Popover,
  Select,
  SelectValue,
  TextField,
} from "react-aria-components";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/orders");
        }}
      >
        <h1>Στοιχεία αποστολής</h1>
        {Object.entries({ email: "Email", name: "Ονοματεπώνυμο", address: "Διεύθυνση" }).map(([name, label]) => (
          <TextField key={name} name={name} isRequired>
            <Label>{label}</Label>
            <Input />
          </TextField>
        ))}
        <Button type="submit">Υποβολή παραγγελίας</Button>
      </Form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const product = products?.find((p) => location.pathname === `/votana/${p.id}`);
  const add = async (e) => {
    e.preventDefault();
    setCart(await post("/api/cart/items", { id: product.id, pack: new FormData(e.currentTarget).get("pack") }));
    setOpen(true);
  };
  return (
    <>
      <header>
        <a href="/">Βότανα Ολύμπου</a>
        <Button onPress={() => setOpen(true)}>Καλάθι ({cart?.count ?? 0})</Button>
      </header>
      <main>
        {location.pathname === "/" && (
          <div className="grid">
            {products?.map((p) => (
              <a key={p.id} href={`/votana/${p.id}`}>
                <img src="/assets/photo.svg" width="220" alt="" />
                {p.name} {p.price},00 €
              </a>
            ))}
          </div>
        )}
        {product && (
          <Form onSubmit={add}>
            <h1>{product.name}</h1>
            <p>{product.price},00 €</p>
            <Select name="pack" isRequired placeholder="Επιλέξτε">
              <Label>Συσκευασία </Label>
              <Button>
                <SelectValue />
              </Button>
              <Popover style={{ background: "#eee", padding: 12 }}>
                <ListBox>
                  {product.options.pack.map((v) => (
                    <ListBoxItem key={v} id={v}>
                      {v}
                    </ListBoxItem>
                  ))}
                </ListBox>
              </Popover>
            </Select>
            <p>
              <Button type="submit">Στο καλάθι</Button>
            </p>
          </Form>
        )}
        {location.pathname === "/tameio" && <Checkout />}
      </main>
      <Modal
        isDismissable
        isOpen={open}
        onOpenChange={setOpen}
        style={{ position: "fixed", top: 80, right: 40, padding: 32, background: "#fff", border: "1px solid" }}
      >
        <Dialog>
          <Heading slot="title">Το καλάθι σας</Heading>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} × {l.quantity}
            </p>
          ))}
          <Button slot="close">Συνέχεια αγορών</Button> {cart?.count > 0 && <a href="/tameio">Ολοκλήρωση αγοράς</a>}
        </Dialog>
      </Modal>
    </>
  );
}
mount(<App />);
