import { useEffect, useState } from "react";
import { Alert, Button, Container, Nav, Navbar, Spinner } from "react-bootstrap";
import { get } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Reels() {
  const [reels, setReels] = useState();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    get("/api/catalog").then(setReels, () => setFailed(true));
  }, []);
  if (failed)
    return (
      <Alert variant="danger">
        We couldn’t load products. <Alert.Link href="/reels">Try again</Alert.Link>
      </Alert>
    );
  return reels ? reels.map((reel) => <p key={reel.id}>{reel.name}</p>) : <Spinner />;
}
const screens = { "/reels": <Reels />, "/cart": <p>Your cart is empty.</p> };

mount(
  <Container>
    <Navbar>
      <Navbar.Brand href="/">Kestrel Lane</Navbar.Brand>
      <Nav>
        <Nav.Link href="/reels">Reels</Nav.Link>
        <Nav.Link href="/cart">Cart</Nav.Link>
      </Nav>
    </Navbar>
    {screens[location.pathname] ?? (
      <>
        <h1>Let out a little more line</h1>
        <Button href="/reels">Shop reels</Button>
      </>
    )}
  </Container>,
);
