import {
  Dialog,
  DialogPanel,
  DialogTitle,
  Field,
  Input,
  Label,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Radio,
  RadioGroup,
  Tab,
  TabGroup,
  TabList,
  TabPanel,
  TabPanels,
} from "@headlessui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const PAINT = { Tortoise: "#74461f", Ink: "#123", Honey: "#d9a441" };

function Home() {
  const [frames] = useJson("/store/frames");
  return (
    <div className="grid">
      {frames?.map((frame) => (
        <div key={frame.id} style={{ position: "relative" }}>
          <img src="/assets/photo.svg" alt="" width={300} />
          <h3>
            <Link to={`/f/${frame.id}`}>
              <span style={{ position: "absolute", inset: 0 }} />
              {frame.name}
            </Link>
          </h3>
          From ${frame.price}
        </div>
      ))}
    </div>
  );
}

function Frame() {
  const [item] = useJson(`/store/frames/${useParams().id}`);
  const [frame, setFrame] = useState(null);
  const [lens, setLens] = useState(null);
  const [isAdded, setAdded] = useState(false);
  if (!item) return null;
  return (
    <>
      <h1>{item.name}</h1>
      <p>${item.price}</p>
      <TabGroup>
        <TabList>
          <Tab>Details</Tab>
          <Tab>Measurements</Tab>
        </TabList>
        <TabPanels>
          <TabPanel>Italian acetate.</TabPanel>
          <TabPanel>48–21–145</TabPanel>
        </TabPanels>
      </TabGroup>
      <h3>Frame color</h3>
      <RadioGroup
        value={frame}
        onChange={(value) => {
          setFrame(value);
          setLens(null);
        }}
        aria-label="Frame color"
      >
        {item.options.frame.map((value) => (
          <Radio key={value} value={value} aria-label={value} style={{ background: PAINT[value] }} />
        ))}
      </RadioGroup>
      {frame && (
        <Field>
          <Label>Lenses </Label>
          <Listbox value={lens} onChange={setLens}>
            <ListboxButton>{lens ?? "Choose…"}</ListboxButton>
            <ListboxOptions anchor="bottom start">
              {item.options.lens.map((value) => (
                <ListboxOption key={value} value={value}>
                  {value}
                </ListboxOption>
              ))}
            </ListboxOptions>
          </Listbox>
        </Field>
      )}
      <p>
        <button
          type="button"
          disabled={!lens}
          onClick={() =>
            post("/store/carts/current/line-items", { id: item.id, frame, lens }).then(() => setAdded(true))
          }
        >
          Add to bag
        </button>{" "}
        <button type="button">
          <span className="sr-only">Add to favorites</span>♡
        </button>
      </p>
      <Dialog open={isAdded} onClose={setAdded}>
        <DialogPanel className="panel">
          <DialogTitle>They’re in your bag</DialogTitle>
          <button type="button" onClick={() => setAdded(false)}>
            Keep browsing
          </button>{" "}
          <Link to="/bag">Review bag</Link>
        </DialogPanel>
      </Dialog>
    </>
  );
}

function Bag() {
  const [cart] = useJson("/store/carts/current");
  if (!cart?.count) return cart && <p>Your bag is empty.</p>;
  return (
    <>
      <h1>Shopping bag</h1>
      <ul>
        {cart.lines.map((line) => (
          <li key={line.variant}>
            <h3>{line.name}</h3>
            {line.variant} · Qty {line.quantity} · ${line.price}
          </li>
        ))}
      </ul>
      <dl>
        <dt>Order total</dt>
        <dd>${cart.total}</dd>
      </dl>
      <Link to="/c/contact">Check out</Link>
    </>
  );
}

function Contact() {
  const [cart] = useJson("/store/checkout");
  if (!cart?.count) return null;
  return (
    <div className="grid">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          post("/store/checkout");
        }}
      >
        <p>Step 1 of 3</p>
        <h1>Let’s start with your email</h1>
        <Field>
          <Label>Email </Label>
          <Input type="email" required />
        </Field>
        <button type="submit">Next</button>
      </form>
      <aside>
        {cart.lines[0].name}
        <br />
        Total ${cart.total}
      </aside>
    </div>
  );
}

mount(
  <BrowserRouter>
    <header>
      <Link to="/">North Optic</Link>
      <Link to="/bag">
        <span className="sr-only">View bag</span>👜
      </Link>
    </header>
    <main>
      <Routes>
        <Route path="/" element={<Home />} />
        <Route path="/f/:id" element={<Frame />} />
        <Route path="/bag" element={<Bag />} />
        <Route path="/c/contact" element={<Contact />} />
      </Routes>
    </main>
  </BrowserRouter>,
);
