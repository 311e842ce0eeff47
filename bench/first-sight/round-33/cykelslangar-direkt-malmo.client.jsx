import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
  Heading,
  Input,
  Label,
  Link,
  ListBox,
  ListBoxItem,
  Popover,
  Select,
  SelectValue,
  TextField,
} from "react-aria-components";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Product({ id, added }) {
  const [p] = useJson(`/api/products/${id}`);
  if (!p) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" height="240" />
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/cart/items", { id, ventil: new FormData(e.currentTarget).get("ventil") }).then(added);
        }}
      >
        <h1>{p.name}</h1>
        <p>{p.price} kr</p>
        <Select name="ventil" isRequired placeholder="Välj ventil">
          <Label>Ventil</Label>
          <Button>
            <SelectValue />
          </Button>
          <FieldError>Välj en ventil</FieldError>
          <Popover>
            <ListBox>
              {p.options.ventil.map((v) => (
                <ListBoxItem key={v} id={v}>
                  {v}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <p>
          <Button type="submit">Köp</Button>
        </p>
      </Form>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        post("/api/orders");
      }}
    >
      <h1>Kassa</h1>
      {cart?.lines.map((line) => (
        <p key={line.id + line.variant}>
          {line.name} ({line.variant}) × {line.quantity}
        </p>
      ))}
      <h2>Dina uppgifter</h2>
      <TextField name="email" type="email" isRequired>
        <Label>E-postadress</Label>
        <Input />
      </TextField>
      <TextField name="postnummer" isRequired>
        <Label>Postnummer</Label>
        <Input />
      </TextField>
      <Button type="submit">Fortsätt</Button>
    </Form>
  ) : null;
}

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [, route, id] = location.pathname.split("/");
  return (
    <>
      <header>
        <Link href="/">Slangdirekt</Link>
        <DialogTrigger isOpen={open} onOpenChange={setOpen}>
          <Button>Varukorg ({cart?.count ?? 0})</Button>
          <Popover>
            <Dialog>
              <Heading slot="title">Varukorg</Heading>
              {cart?.lines.map((line) => (
                <p key={line.id + line.variant}>
                  {line.name} ({line.variant}) × {line.quantity}
                </p>
              ))}
              {cart?.count > 0 && <Link href="/kassa">Till kassan</Link>}
            </Dialog>
          </Popover>
        </DialogTrigger>
      </header>
      <main>
        {route === "slang" ? (
          <Product
            id={id}
            added={(c) => {
              setCart(c);
              setOpen(true);
            }}
          />
        ) : route === "kassa" ? (
          <Checkout />
        ) : (
          <div className="grid">
            {products.map((p) => (
              <Link key={p.id} href={`/slang/${p.id}`}>
                <img src="/assets/photo.svg" alt="" width="240" height="240" />
                {p.name} {p.price} kr
              </Link>
            ))}
          </div>
        )}
      </main>
    </>
  );
}

mount(<App />);
