import { get } from "../kit/browser.js";
import { mount } from "../kit/react.js";
import "bootstrap/dist/css/bootstrap.min.css";
import { useEffect, useState } from "react";
import { Alert, Button, Spinner } from "react-bootstrap";

function App() {
  const [products, setProducts] = useState();
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    get("/api/products").then(setProducts, () => setFailed(true));
  }, []);
  return (
    <>
      <header>
        <a href="/">Plinth Audio</a>
        <a href="/shop">Shop</a>
      </header>
      <main>
        <h1>Lift your sound</h1>
        {failed ? (
          <Alert variant="danger">
            We couldn’t load the products. <Button onClick={() => location.reload()}>Try again</Button>
          </Alert>
        ) : (
          (products?.map((p) => <p key={p.id}>{p.name}</p>) ?? <Spinner />)
        )}
      </main>
    </>
  );
}
mount(<App />);
