import "react-toastify/dist/ReactToastify.css";
import { useState } from "react";
import Select from "react-select";
import { ToastContainer, toast } from "react-toastify";
import { Drawer } from "vaul";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const slug = location.pathname.split("/")[2];

function Store() {
  const [products] = useJson("/store/v1/products");
  const [cart, setCart] = useJson(slug === "checkout" ? "/store/v1/checkout" : "/store/v1/cart");
  const [size, setSize] = useState();
  const [open, setOpen] = useState(false);
  if (!products || !cart) return <p>جارٍ التحميل…</p>;
  const product = products.find((p) => p.id === slug);
  async function add() {
    if (!size) return toast.error("يرجى اختيار المقاس");
    setCart(await post("/store/v1/cart/item", { id: slug, size }));
    setOpen(true);
  }
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <header>
        <a href="/">شماغ نجد</a>
        <Drawer.Trigger>السلة ({cart.count})</Drawer.Trigger>
      </header>
      <main className="grid">
        {!slug &&
          products.map((p) => (
            <div className="product-entry" key={p.id}>
              <a href={`/ar/${p.id}`}>
                <img src="/assets/photo.svg" alt="" width="240" />
                <h3>{p.name}</h3>
              </a>
              {p.price} ر.س
            </div>
          ))}
        {product && (
          <>
            <img src="/assets/photo.svg" alt="" width="380" />
            <div>
              <h1>{product.name}</h1>
              <p>{product.price} ر.س</p>
              <Select
                isRtl
                classNamePrefix="size"
                aria-label="المقاس"
                placeholder="اختر المقاس"
                options={product.options.size.map((value) => ({ value, label: value }))}
                onChange={(o) => setSize(o.value)}
              />
              <p>
                <button type="button" onClick={add}>
                  إضافة للسلة
                </button>
              </p>
            </div>
          </>
        )}
        {slug === "checkout" && cart.count > 0 && (
          <form method="post" action="/store/v1/checkout/submit">
            <h1>عنوان التوصيل</h1>
            {Object.entries({ name: "الاسم", mobile: "رقم الجوال", city: "المدينة", district: "الحي والشارع" }).map(
              ([name, label]) => (
                <p key={name}>
                  <label>
                    {label} <input name={name} required />
                  </label>
                </p>
              ),
            )}
            <button type="submit">تأكيد الدفع</button>
          </form>
        )}
      </main>
      <Drawer.Portal>
        <Drawer.Overlay />
        <Drawer.Content>
          <Drawer.Title>سلة المشتريات</Drawer.Title>
          <Drawer.Description>الإجمالي {cart.total} ر.س</Drawer.Description>
          {cart.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} × {l.quantity}
            </p>
          ))}
          {cart.count > 0 && <a href="/ar/checkout">إتمام الطلب</a>}
        </Drawer.Content>
      </Drawer.Portal>
      <ToastContainer rtl />
    </Drawer.Root>
  );
}
mount(<Store />);
