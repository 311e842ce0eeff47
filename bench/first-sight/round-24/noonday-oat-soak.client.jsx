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
  useDisclosure,
} from "@chakra-ui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Stack maxW="md">
        <Heading>Delivery</Heading>
        {["Email", "Name", "Address"].map((label) => (
          <FormControl key={label} isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={label.toLowerCase()} />
          </FormControl>
        ))}
        <Button onClick={() => post("/api/orders")}>Pay now</Button>
      </Stack>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [plan, setPlan] = useState("monthly");
  const bag = useDisclosure();
  const product = products?.find((p) => location.pathname === `/soaks/${p.id}`);
  return (
    <ChakraProvider>
      <header>
        <a href="/">noonday</a>
        <Button variant="ghost" onClick={bag.onOpen}>
          Bag · {cart?.count ?? 0}
        </Button>
      </header>
      <main>
        {location.pathname === "/" && (
          <div className="grid">
            {products?.map((p) => (
              <a key={p.id} href={`/soaks/${p.id}`}>
                <img src="/assets/photo.svg" width="240" alt="" />
                {p.name} ${p.price}
              </a>
            ))}
          </div>
        )}
        {product && (
          <Stack maxW="md" spacing={5}>
            <Heading as="h1">{product.name}</Heading>
            <RadioGroup value={plan} onChange={setPlan}>
              <Stack>
                <Radio value="monthly">Deliver monthly, with free shipping</Radio>
                <Radio value="once">One-time purchase</Radio>
              </Stack>
            </RadioGroup>
            <Button
              colorScheme="orange"
              onClick={() => post("/api/cart/items", { id: product.id, plan }).then(setCart).then(bag.onOpen)}
            >
              Add to ritual — ${product.price}
            </Button>
          </Stack>
        )}
        {location.pathname === "/checkout" && <Checkout />}
      </main>
      <Drawer isOpen={bag.isOpen} onClose={bag.onClose}>
        <DrawerOverlay />
        <DrawerContent>
          <DrawerCloseButton />
          <DrawerHeader>Your bag</DrawerHeader>
          <DrawerBody>
            {cart?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.name} ({l.variant}) × {l.quantity}
              </p>
            ))}
          </DrawerBody>
          <DrawerFooter>
            {cart?.count > 0 && (
              <Button as="a" href="/checkout">
                Checkout • ${cart.total}
              </Button>
            )}
          </DrawerFooter>
        </DrawerContent>
      </Drawer>
    </ChakraProvider>
  );
}
mount(<App />);
