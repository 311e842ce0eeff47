import { useEffect, useState } from "react";
import { get } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function App() {
  const [products, setProducts] = useState([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    get("/api/products").then(setProducts, () => setFailed(true));
  }, []);
  return (
    <>
      <header>
        <a href="/">Meadowlark Patterns</a>
        <a href="/shop">Shop all</a>
      </header>
      <main>
        <h1>Quilt patterns</h1>
        {failed && (
          <p role="alert">
            Something went wrong while loading products.{" "}
            <button type="button" onClick={() => location.reload()}>
              Try again
            </button>
          </p>
        )}
        {products.map((item) => (
          <a key={item.id} href={`/patterns/${item.id}`}>
            {item.name}
          </a>
        ))}
      </main>
    </>
  );
}
mount(<App />);
