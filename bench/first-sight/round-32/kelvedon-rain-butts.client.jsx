import { useEffect, useState } from "react";
import { Alert, Button, Container, Navbar, Spinner } from "react-bootstrap";
import { get } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function App() {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!failed) get("/api/catalog").catch(() => setFailed(true));
  }, [failed]);
  return (
    <Container>
      <Navbar>
        <Navbar.Brand href="/">Kelvedon Rain Butts</Navbar.Brand>
      </Navbar>
      <h1>Water butts and diverters</h1>
      {failed ? (
        <Alert variant="danger">
          We couldn't load our products. <Button onClick={() => setFailed(false)}>Try again</Button>
        </Alert>
      ) : (
        <Spinner />
      )}
    </Container>
  );
}

mount(<App />);
