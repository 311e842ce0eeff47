/** @jsxImportSource preact */
import { render } from "preact";
import { get, post } from "../kit/browser.js";

const API = "/storefront/api/8841";
const root = document.getElementById("my-store-8841");

function Bag({ bag }) {
  if (!bag.count) return <p>Your shopping bag is empty</p>;
  const next = (e) => {
    e.preventDefault();
    if (e.target.address) post(`${API}/place`);
    else location.hash = "!/~/checkoutAddress";
  };
  return (
    <div class="ec-cart grid">
      <div>
        <h2>Shopping bag</h2>
        {bag.lines.map((l) => (
          <p key={l.id}>
            {l.name}, Qty: {l.quantity}, £{l.price}.00
          </p>
        ))}
      </div>
      <form onSubmit={next}>
        <h2>Checkout</h2>
        <p>Enter your email address. We will use it to send order updates.</p>
        <input id="ec-cart-email-input" type="email" placeholder="Your email address" required />
        {location.hash.includes("Address") ? (
          <p>
            <input name="address" placeholder="Address" required />
            <button type="submit">Place Order</button>
          </p>
        ) : (
          <button type="submit">Checkout</button>
        )}
      </form>
    </div>
  );
}
async function view() {
  if (location.hash.startsWith("#!/~/")) return <Bag bag={await get(`${API}/checkout`)} />;
  const [cakes, bag] = await Promise.all([get(`${API}/catalog`), get(`${API}/bag`)]);
  const cake = cakes.find((c) => location.hash.endsWith(`/p/${c.id}`));
  if (!cake)
    return (
      <div class="grid">
        {cakes.map((c) => (
          <div key={c.id} class="grid-product">
            <img src="/assets/photo.svg" alt={c.name} width="220" />
            <a class="grid-product__title" href={`#!/${c.name.replaceAll(" ", "-")}/p/${c.id}`}>
              {c.name}
            </a>
            <div>£{c.price}.00</div>
          </div>
        ))}
      </div>
    );
  const held = bag.lines.find((l) => l.id === cake.id);
  return (
    <div class="product-details">
      <h2>{cake.name}</h2>
      <img src="/assets/photo.svg" alt="" width="280" />
      <p>£{cake.price}.00</p>
      {held && <p>{held.quantity} item in the bag</p>}
      <button type="button" onClick={() => post(`${API}/bag/add`, { id: cake.id }).then(draw)}>
        {held ? "Add More" : "Add to Bag"}
      </button>{" "}
      {held && (
        <button type="button" onClick={() => location.assign("#!/~/cart")}>
          Go to Checkout
        </button>
      )}
    </div>
  );
}
async function draw() {
  render(
    <>
      {await view()}
      <p class="ec-footer">
        <a href="#!/c/0">Store</a> · <a href="#!/~/cart">Shopping Bag</a>
      </p>
    </>,
    root,
  );
}
root.textContent = "";
addEventListener("hashchange", draw);
draw();
