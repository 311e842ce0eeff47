import {
  Button,
  ChakraProvider,
  Heading,
  HStack,
  IconButton,
  Input,
  Modal,
  ModalContent,
  ModalOverlay,
  Popover,
  PopoverContent,
  PopoverTrigger,
  Stack,
  useToast,
} from "@chakra-ui/react";
import { useState } from "react";
import { HashRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Product({ setCart }) {
  const [p] = useJson(`/api/products/${useParams().id}`);
  const [size, setSize] = useState();
  const toast = useToast();
  async function add() {
    setCart(await post("/api/cart/lines", { id: p.id, size }));
    toast({ title: "In your bag", status: "success" });
  }
  return (
    p && (
      <Stack maxW="md">
        <Heading as="h1">{p.name}</Heading>
        <p>A${p.price}</p>
        <HStack>
          {p.options.size.map((v) => (
            <Button
              key={v}
              variant={v === size ? "solid" : "outline"}
              isDisabled={p.soldOut.includes(v)}
              onClick={() => setSize(v)}
            >
              {v}
            </Button>
          ))}
        </HStack>
        <Button colorScheme="teal" isDisabled={!size} onClick={add}>
          {size ? "Add to bag" : "Select a size"}
        </Button>
      </Stack>
    )
  );
}
function Checkout() {
  const [cart] = useJson("/api/checkout");
  return (
    cart?.count > 0 && (
      <Stack as="form" method="post" action="/api/orders" maxW="md">
        <Heading>Where to?</Heading>
        <Input name="email" placeholder="Email" required />
        <Input name="name" placeholder="Full name" />
        <Input name="address" placeholder="Street address" />
        <Button type="submit">Place order</Button>
      </Stack>
    )
  );
}
function App() {
  const [products] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [promo, setPromo] = useState(!sessionStorage.promo);
  const navigate = useNavigate();
  const dismiss = () => {
    sessionStorage.promo = "seen";
    setPromo(false);
  };
  return (
    <>
      <header>
        <Link to="/">Tidepool</Link>
        <Popover>
          <PopoverTrigger>
            <IconButton aria-label="Open bag" icon={<span>👜 {cart?.count || ""}</span>} />
          </PopoverTrigger>
          <PopoverContent p={4}>
            {cart?.lines.map((l) => (
              <p key={l.id + l.variant}>
                {l.name} / {l.variant} × {l.quantity}
              </p>
            ))}
            {cart?.count ? <Button onClick={() => navigate("/checkout")}>Checkout</Button> : "Your bag is empty"}
          </PopoverContent>
        </Popover>
      </header>
      <main>
        <Routes>
          <Route
            path="/"
            element={
              <div className="grid">
                {products?.map((p) => (
                  <Link key={p.id} to={`/p/${p.id}`}>
                    <img src="/assets/photo.svg" alt="" width="240" />
                    {p.name} A${p.price}
                  </Link>
                ))}
              </div>
            }
          />
          <Route path="/p/:id" element={<Product setCart={setCart} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Modal isOpen={promo} onClose={dismiss}>
        <ModalOverlay />
        <ModalContent p={8} gap={3}>
          <Heading size="md">Summer is on: 15% off two or more</Heading>
          <Button onClick={dismiss}>Show me</Button>
          <Button variant="link" onClick={dismiss}>
            No thanks
          </Button>
        </ModalContent>
      </Modal>
    </>
  );
}
mount(
  <ChakraProvider>
    <HashRouter>
      <App />
    </HashRouter>
  </ChakraProvider>,
);
