import { useState } from "react";
import {
  Button,
  Dialog,
  DialogTrigger,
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

const panel = { background: "#fff", border: "1px solid #888", padding: 16 };

function Vare({ product, setCart }) {
  const [storrelse, setStorrelse] = useState(null);
  const [note, setNote] = useState("");
  const add = () =>
    post("/api/cart/items", { id: product.id, storrelse }).then(
      (cart) => {
        setCart(cart);
        setNote("Lagt i kurven");
      },
      () => setNote("Du må velge størrelse"),
    );
  return (
    <>
      <h1>{product.name}</h1>
      <p>kr {product.price},-</p>
      <Select placeholder="Velg størrelse" disabledKeys={product.soldOut} onSelectionChange={setStorrelse}>
        <Label>Størrelse </Label>
        <Button>
          <SelectValue />
        </Button>
        <Popover style={panel}>
          <ListBox>
            {product.options.storrelse.map((value) => (
              <ListBoxItem key={value} id={value}>
                {value}
              </ListBoxItem>
            ))}
          </ListBox>
        </Popover>
      </Select>
      <p>
        <Button onPress={add}>Legg i handlekurv</Button>
      </p>
      <output>{note}</output>
    </>
  );
}

function Kasse() {
  const [cart] = useJson("/api/checkout");
  return cart?.count ? (
    <Form method="post" action="/api/orders">
      <h1>Kasse</h1>
      {Object.entries({ epost: "E-post", navn: "Fullt navn", adresse: "Adresse", postnr: "Postnummer" }).map(
        ([name, label]) => (
          <TextField key={name} name={name} isRequired>
            <Label>{label} </Label>
            <Input />
          </TextField>
        ),
      )}
      <Button type="submit">Fullfør kjøp</Button>
    </Form>
  ) : null;
}

function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const product = products?.find(({ id }) => location.pathname === `/vare/${id}`);
  return (
    <>
      <header>
        <Link href="/">Røros Brodder</Link>
        <DialogTrigger>
          <Button>Handlekurv ({cart?.count})</Button>
          <Popover style={panel}>
            <Dialog>
              <Heading slot="title">Handlekurv</Heading>
              {cart?.lines.map((line) => (
                <p key={line.variant}>
                  {line.quantity} stk. {line.name}, kr {line.price},-
                </p>
              ))}
              {cart?.count ? <Link href="/kasse">Til kassen</Link> : "Handlekurven er tom"}
            </Dialog>
          </Popover>
        </DialogTrigger>
      </header>
      <main>
        {location.pathname === "/" && (
          <div className="grid">
            {products?.map((item) => (
              <Link key={item.id} href={`/vare/${item.id}`}>
                <img src="/assets/photo.svg" width="220" alt="" />
                {item.name}
                <p>kr {item.price},-</p>
              </Link>
            ))}
          </div>
        )}
        {product && <Vare product={product} setCart={setCart} />}
        {location.pathname === "/kasse" && <Kasse />}
      </main>
    </>
  );
}

mount(<App />);
