import * as C from "@chakra-ui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Plants() {
  const [plants = []] = useJson("/api/plants");
  return (
    <C.SimpleGrid columns={3} gap={8}>
      {plants.map((p) => (
        <C.LinkBox key={p.id}>
          <C.Image src="/assets/photo.svg" alt="" />
          <C.Heading size="md">
            <C.LinkOverlay as={Link} to={`/plants/${p.id}`}>
              {p.name}
            </C.LinkOverlay>
          </C.Heading>
          From ${p.price}
        </C.LinkBox>
      ))}
    </C.SimpleGrid>
  );
}
function Plant({ onBag }) {
  const [p] = useJson(`/api/plants/${useParams().id}`);
  const [pot, setPot] = useState("");
  const toast = C.useToast();
  if (!p) return <C.Skeleton h={400} />;
  const add = async () => {
    onBag(await post("/api/bag/items", { id: p.id, pot }));
    toast({ title: "Good choice! It’s in your bag.", status: "success" });
  };
  return (
    <C.HStack align="start" gap={12}>
      <C.Image w={480} src="/assets/photo.svg" alt={p.name} />
      <C.Stack gap={5}>
        <C.Heading as="h1">{p.name}</C.Heading>
        <C.Text>${p.price}</C.Text>
        <C.FormControl as="fieldset">
          <C.FormLabel as="legend">Planter</C.FormLabel>
          <C.RadioGroup value={pot} onChange={setPot}>
            {p.options.pot.map((v) => (
              <C.Radio mr={4} key={v} value={v} isDisabled={p.soldOut.includes(v)}>
                {v}
              </C.Radio>
            ))}
          </C.RadioGroup>
        </C.FormControl>
        <C.Button colorScheme="green" isDisabled={!pot} onClick={add}>
          {pot ? `Add to bag – $${p.price}` : "Select a planter"}
        </C.Button>
        <C.Text>30-day happy plant guarantee</C.Text>
      </C.Stack>
    </C.HStack>
  );
}
function Checkout() {
  const [bag] = useJson("/api/checkout");
  if (!bag?.count) return <C.Spinner />;
  return (
    <C.Stack maxW={500}>
      <C.Heading>Where is it going?</C.Heading>
      {[
        ["Email", "email"],
        ["Recipient", "name"],
        ["Address", "address-line1"],
        ["ZIP", "postal-code"],
      ].map(([label, kind]) => (
        <C.FormControl key={kind} isRequired>
          <C.FormLabel>{label}</C.FormLabel>
          <C.Input autoComplete={kind} />
        </C.FormControl>
      ))}
      <C.Button onClick={() => post("/api/orders")}>Pay ${bag.total}</C.Button>
    </C.Stack>
  );
}
function App() {
  const [bag, setBag] = useJson("/api/bag");
  const drawer = C.useDisclosure();
  return (
    <C.Box p={8}>
      <C.Flex mb={8} justify="space-between">
        <Link to="/">Fern & Frond</Link>
        <C.IconButton
          aria-label={`Open bag, ${bag?.count ?? 0} items`}
          icon={<span>👜</span>}
          onClick={drawer.onOpen}
        />
      </C.Flex>
      <Routes>
        <Route
          path="/"
          element={
            <C.Stack align="center" py={24}>
              <C.Heading as="h1">Plants make people happy</C.Heading>
              <C.Button as={Link} to="/plants">
                Shop all plants
              </C.Button>
            </C.Stack>
          }
        />
        <Route path="/plants" element={<Plants />} />
        <Route path="/plants/:id" element={<Plant onBag={setBag} />} />
        <Route path="/checkout" element={<Checkout />} />
      </Routes>
      <C.Drawer isOpen={drawer.isOpen} onClose={drawer.onClose}>
        <C.DrawerOverlay />
        <C.DrawerContent>
          <C.DrawerCloseButton />
          <C.DrawerHeader>Your bag</C.DrawerHeader>
          <C.DrawerBody>
            {bag?.count
              ? bag.lines.map((l) => (
                  <p key={l.variant}>
                    {l.name} ({l.variant}) · Qty {l.quantity} · ${l.price}
                  </p>
                ))
              : "Nothing growing here yet."}
          </C.DrawerBody>
          {bag?.count > 0 && (
            <C.DrawerFooter>
              <C.Button as={Link} to="/checkout" onClick={drawer.onClose}>
                Secure checkout
              </C.Button>
            </C.DrawerFooter>
          )}
        </C.DrawerContent>
      </C.Drawer>
    </C.Box>
  );
}
mount(
  <C.ChakraProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </C.ChakraProvider>,
);
