/** @jsxImportSource preact */
import { render } from "preact";
import { useState } from "preact/hooks";
import { $, get, post } from "../kit/browser.js";

const rp = (n) => `Rp${n.toLocaleString("id")}`;
const Daftar = ({ d }) => (
  <div class="grid">
    {d.map((p) => (
      <a key={p.id} class="kartu" href={`/p/${p.id}`}>
        <img src="/assets/photo.svg" width="200" alt="" />
        <div>{p.name}</div>
        <b>{rp(p.price)}</b>
        <div>★ 4,9 · 250+ terjual</div>
      </a>
    ))}
  </div>
);
function Produk({ d }) {
  const [ukuran, pilih] = useState();
  const [pesan, setPesan] = useState();
  const add = (then) =>
    ukuran ? post("/ajax/atc", { id: d.id, ukuran }).then(then) : setPesan("Pilih ukuran dulu, ya.");
  return (
    <div class="grid">
      <img src="/assets/photo.svg" width="360" alt={d.name} />
      <div>
        <h1>{d.name}</h1>
        <h2>{rp(d.price)}</h2>
        <p>Pilih ukuran: {ukuran}</p>
        {d.options.ukuran.map((v) => (
          <button type="button" key={v} class={v === ukuran ? "chip aktif" : "chip"} onClick={() => pilih(v)}>
            {v}
          </button>
        ))}
        <p>Stok: 48</p>
        <button type="button" onClick={() => add(() => location.assign("/pengiriman"))}>
          Beli Langsung
        </button>{" "}
        <button
          type="button"
          onClick={() =>
            add(() =>
              setPesan(
                <>
                  Berhasil ditambahkan. <a href="/keranjang">Lihat Keranjang</a>
                </>,
              ),
            )
          }
        >
          + Keranjang
        </button>
      </div>
      {pesan && <div class="snack">{pesan}</div>}
    </div>
  );
}
const Keranjang = ({ d }) =>
  d.count ? (
    <>
      <h1>Keranjang</h1>
      {d.lines.map((l) => (
        <p key={l.variant}>
          {l.name} - {l.variant} · {l.quantity} x {rp(l.price)}
        </p>
      ))}
      <h3>Ringkasan belanja</h3>
      <p>Total {rp(d.total)}</p>
      <button type="button" onClick={() => location.assign("/pengiriman")}>
        Beli ({d.count})
      </button>
    </>
  ) : (
    <h1>Wah, keranjang belanjamu kosong</h1>
  );
const Kirim = ({ d }) => (
  <>
    <h1>Alamat Pengiriman</h1>
    {Object.entries({ nama: "Nama Penerima", hp: "Nomor HP", alamat: "Alamat Lengkap", kota: "Kota & Kecamatan" }).map(
      ([name, label]) => (
        <p key={name}>
          <label>
            {label} <input name={name} />
          </label>
        </p>
      ),
    )}
    <p>Total Tagihan {rp(d.total)}</p>
    <button type="button" onClick={() => post("/ajax/bayar")}>
      Bayar Sekarang
    </button>
  </>
);
const [, bagian, id] = location.pathname.split("/");
const [View, url] = {
  p: [Produk, `produk/${id}`],
  keranjang: [Keranjang, "keranjang"],
  pengiriman: [Kirim, "shipment"],
}[bagian] ?? [Daftar, "produk"];
get(`/ajax/${url}`).then((d) =>
  render(
    <>
      <header>
        <a href="/">Batik Laras</a>
        <a href="/keranjang">🛒</a>
      </header>
      <main>
        <View d={d} />
      </main>
    </>,
    $("#app"),
  ),
);
