import {
  Badge,
  Button,
  Card,
  CardActionArea,
  Chip,
  IconButton,
  MenuItem,
  Snackbar,
  Stack,
  Step,
  StepLabel,
  Stepper,
  TextField,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function List() {
  const [all = []] = useJson("/bff/products");
  return (
    <div className="grid">
      {all.map((p) => (
        <Card key={p.id}>
          <CardActionArea component={Link} to={`/pd/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>${p.price}.00
          </CardActionArea>
        </Card>
      ))}
    </div>
  );
}
function Product({ onAdd }) {
  const [p] = useJson(`/bff/products/${useParams().id}`);
  const [width, setWidth] = useState("");
  const [size, setSize] = useState();
  const [note, setNote] = useState();
  if (!p) return null;
  async function add() {
    if (!width || !size) return setNote("Select a width and a size");
    onAdd(await post("/bff/bag/entries", { id: p.id, width, size }));
    setNote("Added");
  }
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt={p.name} width="420" />
      <Stack spacing={2} width={360}>
        <h1>{p.name}</h1>
        <b>${p.price}.00</b>
        <TextField select label="Width" value={width} onChange={(e) => setWidth(e.target.value)}>
          {p.options.width.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <span>Size (US)</span>
        <Stack direction="row" spacing={1}>
          {p.options.size.map((v) => (
            <Chip
              key={v}
              label={v}
              disabled={p.soldOut.includes(v)}
              color={v === size ? "primary" : "default"}
              onClick={() => setSize(v)}
            />
          ))}
        </Stack>
        <Button variant="contained" onClick={add}>
          Add to bag
        </Button>
        <Button>Find in store</Button>
      </Stack>
      <Snackbar
        open={!!note}
        message={note}
        action={
          note === "Added" && (
            <Button component={Link} to="/bag">
              View bag
            </Button>
          )
        }
      />
    </div>
  );
}
function Checkout() {
  const [bag] = useJson("/bff/checkout");
  return (
    bag?.count > 0 && (
      <Stack spacing={2} width={520}>
        <Stepper activeStep={0}>
          {["Delivery", "Payment", "Review"].map((s) => (
            <Step key={s}>
              <StepLabel>{s}</StepLabel>
            </Step>
          ))}
        </Stepper>
        <TextField name="name" label="Full name" />
        <TextField name="address" label="Address" />
        <TextField name="zip" label="ZIP code" />
        <Button>Next</Button>
        <p>Order total ${bag.total}.00</p>
      </Stack>
    )
  );
}
function App() {
  const [bag, setBag] = useJson("/bff/bag");
  return (
    <BrowserRouter>
      <header>
        <Link to="/">TEMPO</Link>
        <IconButton component={Link} to="/bag" aria-label="Shopping bag">
          <Badge badgeContent={bag?.count} color="primary">
            👜
          </Badge>
        </IconButton>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<List />} />
          <Route path="/pd/:id" element={<Product onAdd={setBag} />} />
          <Route
            path="/bag"
            element={
              <>
                <h1>Your bag</h1>
                {bag?.lines.map((l) => (
                  <p key={l.variant}>
                    {l.name}, {l.variant}. Qty {l.quantity} <b>${l.price}.00</b>
                  </p>
                ))}
                {bag?.count ? (
                  <Button component={Link} to="/secure">
                    Secure checkout
                  </Button>
                ) : (
                  "Nothing here yet."
                )}
              </>
            }
          />
          <Route path="/secure" element={<Checkout />} />
        </Routes>
      </main>
    </BrowserRouter>
  );
}
mount(<App />);
