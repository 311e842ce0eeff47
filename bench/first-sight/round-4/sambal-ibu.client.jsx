import { Button, MenuItem, Snackbar, TextField } from "@mui/material";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const at = location.pathname;
function App() {
  const [all] = useJson("/v1/produk");
  const [cart, setCart] = useJson(at === "/pengiriman" ? "/v1/pengiriman" : "/v1/keranjang");
  const [level, setLevel] = useState("");
  const [note, say] = useState("");
  if (!all || !cart) return null;
  const p = all.find((x) => at === `/p/${x.id}`);
  const add = () =>
    post("/v1/keranjang", { id: p.id, level }).then(
      (c) => {
        setCart(c);
        say("Berhasil ditambahkan");
      },
      () => say("Pilih level dulu"),
    );
  let body = all.map((x) => (
    <Button key={x.id} href={`/p/${x.id}`}>
      {x.name} Rp{x.price}
    </Button>
  ));
  if (p)
    body = (
      <>
        <h1>{p.name}</h1>
        <p>Rp{p.price}</p>
        <TextField select label="Level" value={level} onChange={(e) => setLevel(e.target.value)} sx={{ width: 200 }}>
          {p.options.level.map((v) => (
            <MenuItem key={v} value={v}>
              {v}
            </MenuItem>
          ))}
        </TextField>
        <Button onClick={add}>+ Keranjang</Button>
      </>
    );
  if (at === "/keranjang")
    body = (
      <>
        <h1>Keranjang</h1>
        {cart.lines.map((l) => (
          <p key={l.id}>
            {l.name} {l.quantity} x Rp{l.price}
          </p>
        ))}
        <Button disabled={!cart.count} href="/pengiriman">
          Lanjut ke Pengiriman
        </Button>
      </>
    );
  if (at === "/pengiriman")
    body = (
      <form>
        <h1>Alamat Pengiriman</h1>
        <TextField name="nama" label="Nama penerima" />
        <TextField name="hp" label="Nomor HP" />
        <TextField name="alamat" label="Alamat lengkap" />
        <p>Total Rp{cart.total}</p>
        <Button>Bayar</Button>
      </form>
    );
  return (
    <>
      <header>
        <a href="/">Sambal Ibu</a>
        <a href="/keranjang">Keranjang ({cart.count})</a>
      </header>
      <main>{body}</main>
      <Snackbar open={!!note} message={note} />
    </>
  );
}
mount(<App />);
