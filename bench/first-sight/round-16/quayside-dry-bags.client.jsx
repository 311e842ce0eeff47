import "react-toastify/dist/ReactToastify.css";
import {
  Button,
  Dialog,
  DialogTrigger,
  FieldError,
  Form,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Select,
  SelectValue,
  TextField,
} from "react-aria-components";
import { HashRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Bag({ bags, setCart }) {
  const { id } = useParams();
  const bag = bags.find((b) => b.id === id);
  async function submit(event) {
    event.preventDefault();
    setCart(await post("/bff/cart/entries", { id, volume: new FormData(event.target).get("volume") }));
    toast.success(`${bag.name} added`);
  }
  return (
    bag && (
      <Form onSubmit={submit}>
        <h1>{bag.name}</h1>
        <img src="/assets/photo.svg" alt="" width="260" />
        <p>${bag.price}.00</p>
        <Select name="volume" isRequired>
          <Label>Volume</Label>
          <Button>
            <SelectValue /> ▾
          </Button>
          <FieldError />
          <Popover>
            <ListBox>
              {bag.options.volume.map((v) => (
                <ListBoxItem key={v} id={v}>
                  {v}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <p>
          <Button type="submit">Add to cart</Button>
        </p>
      </Form>
    )
  );
}
function Delivery() {
  const [cart] = useJson("/bff/delivery");
  return (
    cart?.count > 0 && (
      <Form action="/bff/submit" method="post">
        <h1>Delivery</h1>
        {["Name", "Email", "Address"].map((f) => (
          <TextField key={f} name={f.toLowerCase()} isRequired>
            <Label>{f}</Label>
            <Input />
          </TextField>
        ))}
        <Button type="submit">Complete purchase</Button>
      </Form>
    )
  );
}
function Quayside() {
  const [bags = []] = useJson("/bff/catalog");
  const [cart, setCart] = useJson("/bff/cart");
  return (
    <HashRouter>
      <header>
        <Link to="/">Quayside</Link>
        <DialogTrigger>
          <Button aria-label={`Cart, ${cart?.count ?? 0} items`}>🛒 {cart?.count}</Button>
          <Popover>
            <Dialog aria-label="Cart">
              {({ close }) =>
                cart?.count ? (
                  <>
                    {cart.lines.map((l) => (
                      <p key={l.variant}>
                        {l.quantity} × {l.name}, {l.variant}
                      </p>
                    ))}
                    <Link to="/delivery" onClick={close}>
                      Check out
                    </Link>
                  </>
                ) : (
                  "No items yet"
                )
              }
            </Dialog>
          </Popover>
        </DialogTrigger>
      </header>
      <main>
        <Routes>
          <Route
            path="/"
            element={
              <div className="grid">
                {bags.map((b) => (
                  <Link key={b.id} to={`/bags/${b.id}`}>
                    <img src="/assets/photo.svg" alt="" width="260" />
                    {b.name} ${b.price}.00
                  </Link>
                ))}
              </div>
            }
          />
          <Route path="/bags/:id" element={<Bag bags={bags} setCart={setCart} />} />
          <Route path="/delivery" element={<Delivery />} />
        </Routes>
      </main>
      <ToastContainer position="bottom-right" />
    </HashRouter>
  );
}
mount(<Quayside />);
