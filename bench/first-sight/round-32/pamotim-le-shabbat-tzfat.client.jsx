import { useState } from "react";
import Modal from "react-modal";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import "react-toastify/dist/ReactToastify.css";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

Modal.setAppElement("#app");

function Details({ p, added }) {
  const [finish, setFinish] = useState();
  return (
    <>
      <h2>{p.name}</h2>
      <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
      <p>₪{p.price}</p>
      <Select
        isRtl
        classNamePrefix="rs"
        aria-label="גימור"
        placeholder="בחירת גימור"
        options={p.options.finish.map((value) => ({ value, label: value }))}
        onChange={(o) => setFinish(o.value)}
      />
      <p>
        <button
          type="button"
          onClick={() =>
            finish ? post("/api/cart/items", { id: p.id, finish }).then(added) : toast.error("יש לבחור גימור")
          }
        >
          הוספה לסל
        </button>
      </p>
    </>
  );
}

function App() {
  const [products = []] = useJson("/api/products");
  const [cart, setCart] = useJson("/api/cart");
  const [shown, setShown] = useState();
  const [view, setView] = useState("shop");
  return (
    <>
      <header>
        <a href="/">פמוטי העיר העתיקה</a>
        <button type="button" onClick={() => setView("cart")}>
          סל קניות ({cart?.count ?? 0})
        </button>
      </header>
      <main>
        {view === "shop" && (
          <div className="grid">
            {products.map((p) => (
              <article key={p.id}>
                <img src="/assets/photo.svg" alt={p.name} width="220" height="220" />
                <h3>{p.name}</h3>
                <p>₪{p.price}</p>
                <button type="button" onClick={() => setShown(p)}>
                  לפרטים ורכישה
                </button>
              </article>
            ))}
          </div>
        )}
        {view === "cart" && (
          <>
            <h1>סל קניות</h1>
            {cart?.lines.map((line) => (
              <p key={line.id + line.variant}>
                {line.quantity} × {line.name} <small>{line.variant}</small>
              </p>
            ))}
            <button
              type="button"
              disabled={!cart?.count}
              onClick={() => get("/api/checkout").then(() => setView("pay"))}
            >
              מעבר לתשלום
            </button>
          </>
        )}
        {view === "pay" && (
          <form method="post" action="/api/orders">
            <h1>פרטי משלוח</h1>
            <p>
              <label>
                שם מלא <input name="name" required />
              </label>
            </p>
            <p>
              <label>
                אימייל <input name="email" required />
              </label>
            </p>
            <p>
              <label>
                טלפון <input name="phone" required />
              </label>
            </p>
            <p>
              <label>
                כתובת <input name="address" required />
              </label>
            </p>
            <button type="submit">שליחת הזמנה</button>
          </form>
        )}
      </main>
      <Modal isOpen={Boolean(shown)} onRequestClose={() => setShown()}>
        <button type="button" aria-label="סגירה" onClick={() => setShown()}>
          ×
        </button>
        {shown && (
          <Details
            p={shown}
            added={(next) => {
              setCart(next);
              setShown();
              toast.success("המוצר נוסף לסל");
            }}
          />
        )}
      </Modal>
      <ToastContainer rtl position="bottom-left" />
    </>
  );
}

mount(<App />);
