import "react-toastify/dist/ReactToastify.css";
import {
  Button,
  FieldError,
  Form,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  Popover,
  Radio,
  RadioGroup,
  Select,
  SelectValue,
  TextField,
} from "react-aria-components";
import { ToastContainer, toast } from "react-toastify";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Range() {
  const [shades = []] = useJson("/bff/shades");
  return (
    <div className="grid">
      {shades.map((s) => (
        <a key={s.id} href={`/shades/${s.id}`}>
          <img src="/assets/photo.svg" width="280" alt="" />
          <h2>{s.name}</h2>From £{s.price}
        </a>
      ))}
    </div>
  );
}
function Shade({ id }) {
  const [shade] = useJson(`/bff/shades/${id}`);
  async function add(e) {
    e.preventDefault();
    await post("/bff/bag/add", { id, ...Object.fromEntries(new FormData(e.currentTarget)) });
    toast(
      <span>
        In your bag. <a href="/bag">View bag</a>
      </span>,
    );
  }
  return (
    shade && (
      <Form onSubmit={add}>
        <h1>{shade.name}</h1>
        <p>£{shade.price}</p>
        <RadioGroup name="width" isRequired>
          <Label>Width</Label>
          {shade.options.width.map((w) => (
            <Radio key={w} value={w}>
              {w}
            </Radio>
          ))}
          <FieldError />
        </RadioGroup>
        <Select name="fitting" isRequired>
          <Label>Fitting </Label>
          <Button>
            <SelectValue />
          </Button>
          <FieldError />
          <Popover>
            <ListBox>
              {shade.options.fitting.map((f) => (
                <ListBoxItem key={f} id={f}>
                  {f}
                </ListBoxItem>
              ))}
            </ListBox>
          </Popover>
        </Select>
        <br />
        <Button type="submit">Add to Bag</Button>
      </Form>
    )
  );
}
function Bag() {
  const [bag] = useJson("/bff/bag");
  return (
    <>
      <h1>Your bag</h1>
      {bag?.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name}, {l.variant}, qty {l.quantity}: £{l.price}
        </p>
      ))}
      {bag?.count > 0 && <Button onPress={() => location.assign("/delivery")}>Continue to delivery</Button>}
    </>
  );
}
function Delivery() {
  const [bag] = useJson("/bff/delivery");
  return (
    bag?.count > 0 && (
      <Form
        onSubmit={(e) => {
          e.preventDefault();
          post("/bff/pay");
        }}
      >
        <h1>Where shall we send it?</h1>
        {["Email", "Name", "Address", "Town"].map((f) => (
          <TextField key={f} name={f.toLowerCase()} isRequired>
            <Label>{f} </Label>
            <Input />
          </TextField>
        ))}
        <Button type="submit">Pay £{bag.total}</Button>
      </Form>
    )
  );
}
const [, section, id] = location.pathname.split("/");
const Page = { shades: Shade, bag: Bag, delivery: Delivery }[section] ?? Range;
mount(
  <>
    <header>
      <a href="/">Oriel</a>
      <a href="/bag">Bag</a>
    </header>
    <main>
      <Page id={id} />
    </main>
    <ToastContainer />
  </>,
);
