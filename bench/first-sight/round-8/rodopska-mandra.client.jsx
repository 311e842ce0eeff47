import {
  Box,
  Button,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerOverlay,
  FormControl,
  FormLabel,
  HStack,
  Input,
  useDisclosure,
} from "@chakra-ui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const API = {
  catalog: "/api/products",
  cart: "/api/cart",
  add: "/api/cart/add",
  checkout: "/api/checkout",
  order: "/api/order",
};
const T = { cart: "Количка", empty: "Количката е празна", total: "Общо", details: "Данни за доставка" };
const FIELDS = Object.entries({
  email: "E-mail",
  name: "Име и фамилия",
  street: "Адрес",
  postcode: "Пощенски код",
  phone: "Телефон",
});
const price = new Intl.NumberFormat("bg-BG", { style: "currency", currency: "BGN" }).format;

const Lines = ({ cart }) =>
  cart?.count ? (
    <div>
      {cart.lines.map((l) => (
        <p key={l.id + l.variant}>
          {l.name} {l.variant} × {l.quantity}
        </p>
      ))}
      <p>
        {T.total}: {price(cart.total)}
      </p>
    </div>
  ) : (
    <p>{T.empty}</p>
  );

function Checkout() {
  const [cart] = useJson(API.checkout);
  const submit = (event) => {
    event.preventDefault();
    post(API.order, event.currentTarget).then(() => location.assign("/"));
  };
  if (!cart?.count) return <p>{cart ? T.empty : "…"}</p>;
  return (
    <form onSubmit={submit}>
      <h1>{T.details}</h1>
      {FIELDS.map(([name, label]) => (
        <div key={name} style={{ marginBlock: 12 }}>
          <FormControl isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={name} />
          </FormControl>
        </div>
      ))}
      <Lines cart={cart} />
      <Button type="submit">Поръчай</Button>
    </form>
  );
}

function App() {
  const [all] = useJson(API.catalog);
  const [cart, setCart] = useJson(API.cart);
  const [paying, setPaying] = useState(false);
  const drawer = useDisclosure();
  const held = (p) => cart?.lines.find((l) => l.id === p.id)?.quantity;
  return (
    <Box p={8}>
      <HStack as="header" justify="space-between">
        <h1>Родопска мандра</h1>
        <Button onClick={drawer.onOpen}>
          {T.cart} {cart?.count}
        </Button>
      </HStack>
      <HStack>
        {all?.map((p) => (
          <Box key={p.id}>
            <img src="/assets/photo.svg" alt={p.name} width="200" height="200" />
            <h3>{p.name}</h3>
            <p>{price(p.price)}</p>
            {held(p) && `${held(p)} бр. `}
            <Button colorScheme="green" onClick={() => post(API.add, { id: p.id }).then(setCart)}>
              {held(p) ? "+" : "Добави"}
            </Button>
          </Box>
        ))}
      </HStack>
      <Drawer size="md" isOpen={drawer.isOpen} onClose={drawer.onClose}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerBody>
            {paying ? (
              <Checkout />
            ) : (
              <>
                <Lines cart={cart} />
                <Button isDisabled={!cart?.count} onClick={() => setPaying(true)}>
                  Продължи
                </Button>
              </>
            )}
          </DrawerBody>
        </DrawerContent>
      </Drawer>
    </Box>
  );
}

mount(
  <ChakraProvider>
    <App />
  </ChakraProvider>,
);
