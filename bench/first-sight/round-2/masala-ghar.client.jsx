import { AppBar, Autocomplete, Button, Card, CardActionArea, Stack, TextField, Toolbar } from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Listing() {
  const [all = []] = useJson("/api/listing");
  return all.map((p) => (
    <Card key={p.id}>
      <CardActionArea component={Link} to={`/p/${p.id}`}>
        <img src="/assets/photo.svg" width="160" alt="" />
        <h3>{p.name}</h3>₹{p.price}
      </CardActionArea>
    </Card>
  ));
}
function Product() {
  const [p] = useJson(`/api/listing/${useParams().id}`);
  const [pack, setPack] = useState(null);
  const [state, setState] = useState();
  const add = () => (pack ? post("/api/cart", { id: p.id, pack }).then(() => setState("in")) : setState("missing"));
  return (
    p && (
      <>
        <h1>{p.name}</h1>
        <p>
          <b>₹{p.price}</b> <s>₹{p.price + 60}</s> सभी कर सहित
        </p>
        <Autocomplete
          options={p.options.pack}
          value={pack}
          onChange={(_, v) => setPack(v)}
          renderInput={(props) => (
            <TextField {...props} label="पैक का आकार" helperText={state === "missing" && !pack && "कृपया पैक चुनें"} />
          )}
        />
        <Stack direction="row">
          <TextField size="small" label="डिलीवरी पिनकोड" />
          <Button>जांचें</Button>
        </Stack>
        {state === "in" ? (
          <Button variant="contained" component={Link} to="/viewcart">
            कार्ट पर जाएं
          </Button>
        ) : (
          <Button variant="contained" onClick={add}>
            कार्ट में डालें
          </Button>
        )}
      </>
    )
  );
}
function Cart() {
  const [cart] = useJson("/api/viewcart");
  const go = useNavigate();
  return (
    cart &&
    (cart.count ? (
      <>
        <h1>मेरा कार्ट</h1>
        {cart.lines.map((l) => (
          <Card key={l.variant}>
            {l.name}, {l.variant} · मात्रा: {l.quantity} · ₹{l.price}
          </Card>
        ))}
        <p>कुल राशि ₹{cart.total}</p>
        <Button variant="contained" onClick={() => go("/checkout/address")}>
          आगे बढ़ें
        </Button>
      </>
    ) : (
      <h1>आपका कार्ट खाली है</h1>
    ))
  );
}
function Address() {
  const [cart] = useJson("/api/address");
  return (
    cart && (
      <>
        <h1>डिलीवरी का पता</h1>
        {Object.entries({ name: "पूरा नाम", mobile: "मोबाइल नंबर", pin: "पिनकोड", line: "मकान नंबर, गली" }).map(
          ([name, label]) => (
            <TextField key={name} name={name} label={label} required />
          ),
        )}
        <Button onClick={() => post("/api/place")}>₹{cart.total} का भुगतान करें</Button>
      </>
    )
  );
}
mount(
  <BrowserRouter>
    <AppBar position="sticky">
      <Toolbar>
        <Button color="inherit" component={Link} to="/">
          मसाला घर
        </Button>
        <Button color="inherit" component={Link} to="/viewcart">
          कार्ट
        </Button>
      </Toolbar>
    </AppBar>
    <Stack gap={2} m={4} maxWidth={520}>
      <Routes>
        <Route path="/" element={<Listing />} />
        <Route path="/p/:id" element={<Product />} />
        <Route path="/viewcart" element={<Cart />} />
        <Route path="/checkout/address" element={<Address />} />
      </Routes>
    </Stack>
  </BrowserRouter>,
);
