import { useState } from "react";
import {
  Button,
  FieldError,
  Form,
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

function Product({ p }) {
  const [added, setAdded] = useState(false);
  async function add(event) {
    event.preventDefault();
    await post("/api/cart/lines", { id: p.id, ...Object.fromEntries(new FormData(event.target)) });
    setAdded(true);
  }
  return (
    <Form onSubmit={add}>
      <h1>{p.name}</h1>
      <p>${p.price}.00</p>
      <Select name="hand" isRequired>
        <Label>Which hand? </Label>
        <Button>
          <SelectValue /> ▾
        </Button>
        <FieldError />
        <Popover style={{ background: "#fff", border: "2px solid" }}>
          <ListBox>
            {p.options.hand.map((v) => (
              <ListBoxItem key={v} id={v} style={{ padding: 12 }}>
                {v}
              </ListBoxItem>
            ))}
          </ListBox>
        </Popover>
      </Select>
      <p>
        <Button type="submit">Add to cart</Button>
      </p>
      <output>
        {added && (
          <>
            {p.name} was added. <Link href="/cart">Review cart</Link>
          </>
        )}
      </output>
    </Form>
  );
}
function Cart() {
  const [cart] = useJson("/api/cart");
  return (
    cart && (
      <>
        <h1>Cart</h1>
        <ul>
          {cart.lines.map((l) => (
            <li key={l.id + l.variant}>
              {l.name}, {l.variant}, quantity {l.quantity}
            </li>
          ))}
        </ul>
        {cart.count ? (
          <Button onPress={() => location.assign("/checkout")}>Check out (${cart.total})</Button>
        ) : (
          "Your cart is empty."
        )}
      </>
    )
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Form method="post" action="/api/orders">
        <h1>About you</h1>
        {Object.entries({ email: "Email address", name: "Your name", street: "Street address" }).map(
          ([name, label]) => (
            <TextField key={name} name={name} isRequired>
              <Label>{label} </Label>
              <Input />
            </TextField>
          ),
        )}
        <Button type="submit">Place order</Button>
      </Form>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const p = products?.find(({ id }) => location.pathname === `/tools/${id}`);
  const view = { "/cart": <Cart />, "/checkout": <Checkout /> }[location.pathname];
  return (
    <>
      <header>
        <Link href="/">Openhand</Link>
        <Link href="/cart">Cart</Link>
      </header>
      <main>
        {view ??
          (p ? (
            <Product p={p} />
          ) : (
            <div className="grid">
              {products?.map((item) => (
                <Link key={item.id} href={`/tools/${item.id}`}>
                  <img src="/assets/photo.svg" alt="" width="220" />
                  {item.name}, ${item.price}.00
                </Link>
              ))}
            </div>
          ))}
      </main>
    </>
  );
}
mount(<App />);
