import {
  Button,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerFooter,
  DrawerHeader,
  DrawerOverlay,
  FormControl,
  FormLabel,
  Heading,
  Input,
  Radio,
  RadioGroup,
  Stack,
} from "@chakra-ui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          post("/api/pay");
        }}
      >
        <Heading>Delivery</Heading>
        {["email", "name", "address"].map((n) => (
          <FormControl key={n} isRequired>
            <FormLabel textTransform="capitalize">{n}</FormLabel>
            <Input name={n} />
          </FormControl>
        ))}
        <Button type="submit">Pay now</Button>
      </form>
    )
  );
}
function App() {
  const [items] = useJson("/api/catalog");
  const [cart, setCart] = useJson("/api/cart");
  const [open, setOpen] = useState(false);
  const [plan, setPlan] = useState("monthly");
  const p = items?.find((i) => location.pathname === `/products/${i.id}`);
  async function add(id) {
    setCart(await post("/api/cart/add", { id, plan }));
    setOpen(true);
  }
  if (location.pathname === "/checkout")
    return (
      <main>
        <Checkout />
      </main>
    );
  return (
    <>
      <header>
        <a href="/">dewpoint</a>
        <Button variant="ghost" onClick={() => setOpen(true)}>
          Cart {cart?.count}
        </Button>
      </header>
      <main>
        {p ? (
          <Stack maxW="md">
            <img src="/assets/photo.svg" width="260" alt={p.name} />
            <Heading as="h1">{p.name}</Heading>
            <RadioGroup value={plan} onChange={setPlan}>
              <Stack>
                <Radio value="monthly">Subscribe, ships free every month</Radio>
                <Radio value="once">One-time purchase</Radio>
              </Stack>
            </RadioGroup>
            <Button colorScheme="green" onClick={() => add(p.id)}>
              Add to cart — ${p.price}
            </Button>
          </Stack>
        ) : (
          <div className="grid">
            {items?.map((i) => (
              <a key={i.id} href={`/products/${i.id}`}>
                <img src="/assets/photo.svg" width="240" alt="" />
                {i.name} ${i.price}
              </a>
            ))}
          </div>
        )}
      </main>
      <Drawer isOpen={open} onClose={() => setOpen(false)}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerHeader>Your cart</DrawerHeader>
          <DrawerBody>
            {cart?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.name} × {l.quantity}
              </p>
            ))}
            <Heading size="sm" mt={8}>
              Complete your ritual
            </Heading>
            Travel Mini $8{" "}
            <Button size="sm" onClick={() => add("travel")}>
              Add
            </Button>
          </DrawerBody>
          <DrawerFooter>
            <Button as="a" href="/checkout" colorScheme="green">
              Secure checkout • ${cart?.total}
            </Button>
          </DrawerFooter>
        </DrawerContent>
      </Drawer>
    </>
  );
}
mount(
  <ChakraProvider>
    <App />
  </ChakraProvider>,
);
