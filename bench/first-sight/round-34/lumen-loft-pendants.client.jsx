import { createBrowserRouter, Link, RouterProvider } from "react-router-dom";
import { mount, useJson } from "../kit/react.js";

function Catalog() {
  const [products] = useJson("/api/products");
  return (
    <main>
      <h1>Lumen Loft</h1>
      {products ? (
        products.map((p) => (
          <Link key={p.id} to={`/p/${p.id}`}>
            {p.name}
          </Link>
        ))
      ) : (
        <p>Loading…</p>
      )}
    </main>
  );
}
mount(<RouterProvider router={createBrowserRouter([{ path: "*", element: <Catalog /> }])} />);
