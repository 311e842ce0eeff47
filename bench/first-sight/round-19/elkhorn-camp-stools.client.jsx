import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  Container,
  Drawer,
  IconButton,
  MenuItem,
  Stack,
  SvgIcon,
  TextField,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Stool({ stools, onAdded }) {
  const { slug } = useParams();
  const [seat, setSeat] = useState("");
  const [tried, setTried] = useState(false);
  const stool = stools.find((s) => s.id === slug);
  const add = () => (seat ? post("/v1/carts/current/items", { id: slug, seat }).then(onAdded) : setTried(true));
  return (
    stool && (
      <Stack spacing={2} width={420}>
        <h1>{stool.name}</h1>
        <img src="/assets/photo.svg" width="260" alt="" />
        <b>${stool.price}.00</b>
        <TextField
          select
          label="Seat"
          value={seat}
          error={tried && !seat}
          helperText={tried && !seat && "Pick a seat"}
          onChange={(e) => setSeat(e.target.value)}
        >
          {stool.options.seat.map((s) => (
            <MenuItem key={s} value={s}>
              {s}
            </MenuItem>
          ))}
        </TextField>
        <Button variant="contained" onClick={add}>
          Add to pack
        </Button>
      </Stack>
    )
  );
}
function Shipping() {
  const [session] = useJson("/v1/checkout");
  return (
    session?.count > 0 && (
      <Stack
        component="form"
        spacing={2}
        width={420}
        onSubmit={(e) => {
          e.preventDefault();
          post("/v1/orders");
        }}
      >
        <h1>Shipping address</h1>
        <TextField name="email" label="Email" required />
        <TextField name="address" label="Address line 1" required />
        <TextField name="zip" label="ZIP" required />
        <Button type="submit">Place order</Button>
      </Stack>
    )
  );
}
function Elkhorn() {
  const [stools = []] = useJson("/v1/gear");
  const [cart, setCart] = useJson("/v1/carts/current");
  const [open, setOpen] = useState(false);
  const grid = (
    <Stack direction="row" spacing={3} mt={4}>
      {stools.map((s) => (
        <Card key={s.id}>
          <CardActionArea component={Link} to={`/gear/${s.id}`}>
            <img src="/assets/photo.svg" width="240" alt="" />
            <h3>{s.name}</h3>${s.price}.00
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
  return (
    <BrowserRouter>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" component={Link} to="/">
            Elkhorn
          </Button>
          <IconButton aria-label="Open cart" onClick={() => setOpen(true)}>
            <Badge badgeContent={cart?.count} color="secondary">
              <SvgIcon>
                <path d="M4 7h16v14H4zM9 3h6v4H9z" />
              </SvgIcon>
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container>
        <Routes>
          <Route path="/" element={grid} />
          <Route
            path="/gear/:slug"
            element={
              <Stool
                stools={stools}
                onAdded={(next) => {
                  setCart(next);
                  setOpen(true);
                }}
              />
            }
          />
          <Route path="/checkout" element={<Shipping />} />
        </Routes>
      </Container>
      <Drawer anchor="right" open={open} onClose={() => setOpen(false)}>
        <Stack p={3} width={340}>
          <h2>Your pack</h2>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.quantity} × {l.name} ({l.variant})
            </p>
          ))}
          <Button disabled={!cart?.count} component={Link} to="/checkout" onClick={() => setOpen(false)}>
            Secure checkout
          </Button>
        </Stack>
      </Drawer>
    </BrowserRouter>
  );
}
mount(<Elkhorn />);
