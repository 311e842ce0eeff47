import {
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Popover,
  PopoverButton,
  PopoverPanel,
} from "@headlessui/react";
import { useState } from "react";
import { CookieConsent } from "react-cookie-consent";
import { answered, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Sling({ sling, onAdd }) {
  const [colour, setColour] = useState(sling.options.colour[0]);
  const [note, setNote] = useState("");
  const submit = (e) => {
    e.preventDefault();
    post("/api/bag/add", { id: sling.id, colour })
      .then(onAdd)
      .then(() => setNote("In your bag"));
  };
  return (
    <>
      <img src="/assets/photo.svg" alt={sling.name} width="420" />
      <form onSubmit={submit}>
        <h1>{sling.name}</h1>
        <p>NZ${sling.price}</p>
        <Listbox value={colour} onChange={setColour}>
          <ListboxButton>Colour: {colour}</ListboxButton>
          <ListboxOptions anchor="bottom" className="panel">
            {sling.options.colour.map((c) => (
              <ListboxOption key={c} value={c}>
                {c}
              </ListboxOption>
            ))}
          </ListboxOptions>
        </Listbox>
        <p>
          <button type="submit">Add to bag</button>
        </p>
        <output>{note}</output>
      </form>
    </>
  );
}
function Pay() {
  const [bag] = useJson("/api/bag/begin");
  return (
    bag?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/bag/pay");
        }}
      >
        <h2>Contact information</h2>
        <label htmlFor="email-address">Email address</label> <input id="email-address" type="email" />
        <h2>Shipping information</h2>
        <p>
          <label>
            Address <input autoComplete="street-address" />
          </label>
        </p>
        <p>
          <label>
            City <input autoComplete="address-level2" />
          </label>
        </p>
        <button type="submit">Confirm order</button>
      </form>
    )
  );
}
function Cloudberry() {
  const [slings = []] = useJson("/api/slings");
  const [bag, setBag] = useJson("/api/bag");
  const sling = slings.find((s) => location.pathname === `/slings/${s.id}`);
  const browse = sling ? (
    <Sling sling={sling} onAdd={setBag} />
  ) : (
    slings.map((s) => (
      <a key={s.id} href={`/slings/${s.id}`}>
        <img src="/assets/photo.svg" alt="" width="280" />
        <h3>{s.name}</h3>NZ${s.price}
      </a>
    ))
  );
  return (
    <>
      <header>
        <a href="/">cloudberry</a>
        <Popover>
          <PopoverButton aria-label={`${bag?.count ?? 0} items in cart, view bag`}>👜 {bag?.count}</PopoverButton>
          <PopoverPanel anchor="bottom end" className="panel">
            {bag?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.name}, {l.variant} × {l.quantity}
              </p>
            ))}
            {bag?.count ? <a href="/checkout">Checkout</a> : "Nothing yet"}
          </PopoverPanel>
        </Popover>
      </header>
      <main className="grid">{location.pathname === "/checkout" ? <Pay /> : browse}</main>
      <CookieConsent enableDeclineButton onAccept={() => answered("cookies")} onDecline={() => answered("cookies")}>
        This website uses cookies to enhance the user experience.
      </CookieConsent>
    </>
  );
}
mount(<Cloudberry />);
