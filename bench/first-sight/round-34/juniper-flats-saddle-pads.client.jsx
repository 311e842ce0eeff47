import {
  Button,
  ChakraProvider,
  FormControl,
  FormLabel,
  Input,
  Menu,
  MenuButton,
  MenuItem,
  MenuList,
  Modal,
  ModalBody,
  ModalCloseButton,
  ModalContent,
  ModalFooter,
  ModalHeader,
  ModalOverlay,
} from "@chakra-ui/react";
import { useState } from "react";
import { BrowserRouter, Link, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Home() {
  const [products = []] = useJson("/mobify/products");
  return (
    <>
      <h1>Built for long days</h1>
      <div className="grid">
        {products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="240" />
            <h3>{p.name}</h3>${p.price}
          </Link>
        ))}
      </div>
    </>
  );
}

function Product({ onAdded }) {
  const { id } = useParams();
  const [product] = useJson(`/mobify/products/${id}`);
  const [size, setSize] = useState("");
  if (!product) return null;
  return (
    <div className="grid">
      <img src="/assets/photo.svg" alt="" width="240" />
      <section>
        <h1>{product.name}</h1>
        <p>${product.price}</p>
        <Menu>
          <MenuButton as={Button} variant="outline">
            {size || "Select size"} ▾
          </MenuButton>
          <MenuList>
            {product.options.size.map((value) => (
              <MenuItem key={value} onClick={() => setSize(value)}>
                {value}
              </MenuItem>
            ))}
          </MenuList>
        </Menu>
        <Button
          ml={3}
          colorScheme="orange"
          isDisabled={!size}
          onClick={() => post("/mobify/cart/lines", { id, size }).then(onAdded)}
        >
          Add to Bag
        </Button>
      </section>
    </div>
  );
}

function Checkout() {
  const [cart] = useJson("/mobify/checkout");
  if (!cart?.count) return null;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        post("/mobify/orders");
      }}
    >
      <h1>Contact info</h1>
      {Object.entries({ email: "Email", name: "Full name", address: "Address", zip: "Postal code" }).map(
        ([name, label]) => (
          <FormControl key={name} isRequired>
            <FormLabel>{label}</FormLabel>
            <Input name={name} />
          </FormControl>
        ),
      )}
      <Button type="submit">Place order</Button>
    </form>
  );
}

function App() {
  const [cart, setCart] = useJson("/mobify/cart");
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const added = (next) => {
    setCart(next);
    setOpen(true);
  };
  const checkout = () => {
    setOpen(false);
    navigate("/checkout");
  };
  return (
    <>
      <header>
        <Link to="/">Juniper Flats</Link>
        <Button variant="ghost" onClick={() => setOpen(true)}>
          Bag ({cart?.count ?? 0})
        </Button>
      </header>
      <main>
        <Routes>
          <Route path="/" element={<Home />} />
          <Route path="/p/:id" element={<Product onAdded={added} />} />
          <Route path="/checkout" element={<Checkout />} />
        </Routes>
      </main>
      <Modal isOpen={open} onClose={() => setOpen(false)}>
        <ModalOverlay />
        <ModalContent>
          <ModalHeader>In your bag</ModalHeader>
          <ModalCloseButton />
          <ModalBody>
            {cart?.lines.map((line) => (
              <p key={line.id + line.variant}>
                {line.name} {line.variant} × {line.quantity}
              </p>
            ))}
          </ModalBody>
          <ModalFooter gap={2}>
            <Button onClick={() => setOpen(false)}>Keep shopping</Button>
            <Button colorScheme="orange" isDisabled={!cart?.count} onClick={checkout}>
              Check out as guest
            </Button>
          </ModalFooter>
        </ModalContent>
      </Modal>
    </>
  );
}

mount(
  <ChakraProvider>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </ChakraProvider>,
);
