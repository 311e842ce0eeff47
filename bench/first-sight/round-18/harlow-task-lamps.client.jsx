import {
  AppBar,
  Badge,
  Button,
  Card,
  CardActionArea,
  Container,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  IconButton,
  Snackbar,
  Stack,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
  Toolbar,
} from "@mui/material";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const CART = "/store/carts/cart_01J";
function Harlow() {
  const [lamps = []] = useJson("/store/products");
  const [cart, setCart] = useJson(CART);
  const [lamp, setLamp] = useState(null);
  const [finish, setFinish] = useState(null);
  const [view, setView] = useState("shop");
  const [toast, setToast] = useState(false);
  async function add() {
    setCart(await post(`${CART}/line-items`, { id: lamp.id, finish }));
    setLamp(null);
    setToast(true);
  }
  return (
    <>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" onClick={() => setView("shop")}>
            Harlow
          </Button>
          <IconButton aria-label="shopping cart" onClick={() => setView("cart")}>
            <Badge badgeContent={cart?.count} color="error">
              🛒
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container component="main" sx={{ py: 4 }}>
        {view === "shop" && (
          <Stack direction="row" gap={3}>
            {lamps.map((l) => (
              <Card key={l.id}>
                <CardActionArea onClick={() => setLamp(l)}>
                  <img src="/assets/photo.svg" width="260" alt="" />
                  <h3>{l.name}</h3>
                  <p>${l.price}.00</p>
                </CardActionArea>
              </Card>
            ))}
          </Stack>
        )}
        {view === "cart" && (
          <>
            <h1>Your cart</h1>
            {cart.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.quantity} × {l.name}
              </p>
            ))}
            <p>Subtotal ${cart.total}.00</p>
            <Button
              variant="contained"
              disabled={!cart.count}
              onClick={() => get(`${CART}/shipping-options`).then(() => setView("pay"))}
            >
              Secure checkout
            </Button>
          </>
        )}
        {view === "pay" && (
          <Stack gap={2}>
            <h1>Delivery</h1>
            <TextField name="email" label="Email" />
            <TextField name="name" label="Full name" />
            <TextField name="address" label="Address" />
            <Button onClick={() => post(`${CART}/complete`)}>Place order</Button>
          </Stack>
        )}
      </Container>
      {lamp && (
        <Dialog open onClose={() => setLamp(null)}>
          <DialogTitle>{lamp.name}</DialogTitle>
          <DialogContent>
            <p>${lamp.price}.00</p>
            <ToggleButtonGroup exclusive aria-label="Finish" value={finish} onChange={(_, v) => setFinish(v)}>
              {lamp.options.finish.map((f) => (
                <ToggleButton key={f} value={f}>
                  {f}
                </ToggleButton>
              ))}
            </ToggleButtonGroup>
          </DialogContent>
          <DialogActions>
            <Button onClick={() => setLamp(null)}>Close</Button>
            <Button disabled={!finish} onClick={add}>
              Add to cart
            </Button>
          </DialogActions>
        </Dialog>
      )}
      <Snackbar
        open={toast}
        autoHideDuration={6000}
        onClose={() => setToast(false)}
        message="Added"
        action={<Button onClick={() => setView("cart")}>View cart</Button>}
      />
    </>
  );
}
mount(<Harlow />);
