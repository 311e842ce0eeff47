import { createBrowserRouter, Link, RouterProvider, useLoaderData } from "react-router-dom";
import { get, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Home() {
  return (
    <main>
      <h1>Halfmoon</h1>
      <div className="grid">
        {useLoaderData().map((p) => (
          <Link key={p.id} to={`/products/${p.id}`}>
            <img src="/assets/photo.svg" alt="" width="220" />
            {p.name} ${p.price}
          </Link>
        ))}
      </div>
    </main>
  );
}
function Product() {
  const p = useLoaderData();
  // The API no longer sends `images`.
  return (
    <main>
      {p.images.map((src) => (
        <img key={src} src={src} alt="" />
      ))}
      <h1>{p.name}</h1>
      <button type="button" onClick={() => post("/api/cart/lines", { id: p.id })}>
        Add to cart
      </button>
    </main>
  );
}
const failed = (
  <main>
    <h1>Something went wrong</h1>
    <p>An unexpected error has occurred.</p>
    <Link to="/">Back to home</Link>
  </main>
);
mount(
  <RouterProvider
    router={createBrowserRouter([
      { path: "/", element: <Home />, loader: () => get("/api/products"), errorElement: failed },
      {
        path: "/products/:id",
        element: <Product />,
        loader: ({ params }) => get(`/api/products/${params.id}`),
        errorElement: failed,
      },
    ])}
  />,
);
