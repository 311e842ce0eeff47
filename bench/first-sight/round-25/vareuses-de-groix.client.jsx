import {
  Dialog,
  DialogBackdrop,
  DialogPanel,
  DialogTitle,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
} from "@headlessui/react";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Commande() {
  const [cart] = useJson("/store/checkout");
  return (
    cart?.count > 0 && (
      <form
        onSubmit={(e) => {
          e.preventDefault();
          post("/store/complete");
        }}
      >
        <h1>Adresse de livraison</h1>
        <label>
          Nom <input name="nom" required />
        </label>
        <label>
          Adresse <input name="adresse" required />
        </label>
        <label>
          E-mail <input name="email" required />
        </label>
        <button type="submit">Payer</button>
      </form>
    )
  );
}
function App() {
  const [items] = useJson("/store/products");
  const [cart, setCart] = useJson("/store/cart");
  const [open, setOpen] = useState(false);
  const [taille, setTaille] = useState(null);
  const p = items?.find((i) => location.pathname === `/fr/pieces/${i.id}`);
  return (
    <>
      <header>
        <a href="/">Vareuses de Groix</a>
        <button type="button" onClick={() => setOpen(true)}>
          Panier ({cart?.count})
        </button>
      </header>
      <main>
        {location.pathname === "/fr/commande" ? (
          <Commande />
        ) : p ? (
          <>
            <h1>{p.name}</h1>
            <p>{p.price},00 €</p>
            <Listbox value={taille} onChange={setTaille}>
              <ListboxButton>{taille ?? "Choisir ma taille"}</ListboxButton>
              <ListboxOptions anchor="bottom">
                {p.options.taille.map((v) => (
                  <ListboxOption key={v} value={v} disabled={p.soldOut.includes(v)}>
                    {v}
                  </ListboxOption>
                ))}
              </ListboxOptions>
            </Listbox>{" "}
            <button
              type="button"
              disabled={!taille}
              onClick={async () => {
                setCart(await post("/store/line-items", { id: p.id, taille }));
                setOpen(true);
              }}
            >
              Ajouter au panier
            </button>
          </>
        ) : (
          <div className="grid">
            {items?.map((i) => (
              <a key={i.id} href={`/fr/pieces/${i.id}`}>
                <img src="/assets/photo.svg" width="260" alt="" />
                {i.name} · {i.price},00 €
              </a>
            ))}
          </div>
        )}
      </main>
      <Dialog open={open} onClose={setOpen}>
        <DialogBackdrop className="voile" />
        <DialogPanel className="volet">
          <DialogTitle>Mon panier</DialogTitle>
          {cart?.lines.map((l) => (
            <p key={l.id + l.variant}>
              {l.name} ({l.variant}) × {l.quantity}
            </p>
          ))}
          <a href="/fr/commande">Valider mon panier</a>
        </DialogPanel>
      </Dialog>
    </>
  );
}
mount(<App />);
