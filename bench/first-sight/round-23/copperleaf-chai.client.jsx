import {
  Box,
  Button,
  ChakraProvider,
  Drawer,
  DrawerBody,
  DrawerCloseButton,
  DrawerContent,
  DrawerFooter,
  DrawerHeader,
  DrawerOverlay,
  Flex,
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

function Address() {
  const [cart] = useJson("/api/checkout/init");
  return (
    cart?.count > 0 && (
      <Stack w="md">
        <Heading>Delivery address</Heading>
        <Input name="mobile" placeholder="Mobile number" />
        <Input name="pincode" placeholder="Pincode" />
        <Input name="house" placeholder="Flat, house no., street" />
        <Button onClick={() => post("/api/checkout/pay")}>Pay ₹{cart.total}</Button>
      </Stack>
    )
  );
}
function Copperleaf() {
  const [blends = []] = useJson("/api/blends");
  const [cart, setCart] = useJson("/api/cart");
  const [plan, setPlan] = useState("monthly");
  const drawer = useDisclosure();
  const path = location.pathname;
  const blend = blends.find((b) => path === `/blends/${b.id}`);
  const add = (id) => post("/api/cart/upsert", { id, plan }).then(setCart).then(drawer.onOpen);
  return (
    <Box p={8}>
      <Flex as="nav" justify="space-between" mb={8}>
        <a href="/">COPPERLEAF</a>
        <Button variant="ghost" onClick={drawer.onOpen}>
          Cart · {cart?.count}
        </Button>
      </Flex>
      {path === "/" && (
        <Box p={20} bg="orange.100">
          <Heading as="h1" mb={6}>
            Chai worth the boil
          </Heading>
          <Button as="a" href="/blends">
            Shop the blends
          </Button>
        </Box>
      )}
      {path === "/blends" && (
        <Flex gap={8}>
          {blends.map((b) => (
            <a key={b.id} href={`/blends/${b.id}`}>
              <img src="/assets/photo.svg" width="280" alt="" />
              {b.name} ₹{b.price}
            </a>
          ))}
        </Flex>
      )}
      {path === "/checkout" && <Address />}
      {blend && (
        <Flex gap={10}>
          <img src="/assets/photo.svg" width="420" alt={blend.name} />
          <Stack>
            <Heading as="h1">{blend.name}</Heading>
            <p>₹{blend.price}</p>
            <RadioGroup value={plan} onChange={setPlan}>
              <Stack>
                <Radio value="monthly">Subscribe, ships free every month</Radio>
                <Radio value="once">One-time purchase</Radio>
              </Stack>
            </RadioGroup>
            <Button colorScheme="orange" onClick={() => add(blend.id)}>
              Add to cart
            </Button>
          </Stack>
        </Flex>
      )}
      <Drawer isOpen={drawer.isOpen} onClose={drawer.onClose}>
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
            <Box mt={8}>
              Pairs well: Brass Strainer ₹199{" "}
              <Button size="sm" onClick={() => add("strainer")}>
                + Add
              </Button>
            </Box>
          </DrawerBody>
          <DrawerFooter>
            {cart?.count > 0 && (
              <Button as="a" href="/checkout">
                Checkout · ₹{cart.total}
              </Button>
            )}
          </DrawerFooter>
        </DrawerContent>
      </Drawer>
    </Box>
  );
}
mount(
  <ChakraProvider>
    <Copperleaf />
  </ChakraProvider>,
);
