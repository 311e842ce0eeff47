import { Badge, Button, Card, Form, Input, InputNumber, Modal, notification, Segmented, Table } from "antd";
import { useState } from "react";
import { get, post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const rupiah = (n) => `Rp${n.toLocaleString("id")}`;
function App() {
  const [all = []] = useJson("/api/produk");
  const [cart, setCart] = useJson("/api/keranjang");
  const [warna, setWarna] = useState("Natural");
  const [quantity, setQuantity] = useState(1);
  const [paying, setPaying] = useState(false);
  const p = all.find((x) => location.pathname === `/produk/${x.id}`);
  async function add() {
    setCart(await post("/api/keranjang/tambah", { id: p.id, warna, quantity }));
    notification.success({ message: "Berhasil ditambahkan", description: p.name });
  }
  return (
    <>
      <header>
        <a href="/">Rotan Cirebon</a>
        <Badge count={cart?.count}>
          <a href="/keranjang">Keranjang</a>
        </Badge>
      </header>
      <main>
        {location.pathname === "/keranjang" ? (
          <>
            <h1>Keranjang Belanja</h1>
            <Table
              rowKey="variant"
              pagination={false}
              locale={{ emptyText: "Keranjang masih kosong" }}
              dataSource={cart?.lines}
              columns={[
                { title: "Produk", dataIndex: "name" },
                { title: "Varian", dataIndex: "variant" },
                { title: "Jumlah", dataIndex: "quantity" },
                { title: "Harga", dataIndex: "price", render: rupiah },
              ]}
            />
            <Button
              type="primary"
              disabled={!cart?.count}
              onClick={() => get("/api/pembayaran").then(() => setPaying(true))}
            >
              Lanjut ke Pembayaran
            </Button>
          </>
        ) : p ? (
          <div className="grid">
            <img src="/assets/photo.svg" alt="" width="400" />
            <div>
              <h1>{p.name}</h1>
              <h2>{rupiah(p.price)}</h2>Warna: <Segmented options={p.options.warna} value={warna} onChange={setWarna} />
              <p>Jumlah</p>
              <InputNumber min={1} value={quantity} onChange={setQuantity} />{" "}
              <Button type="primary" onClick={add}>
                Masukkan Keranjang
              </Button>{" "}
              <Button>Chat Penjual</Button>
            </div>
          </div>
        ) : (
          <div className="grid">
            {all.map((x) => (
              <Card
                key={x.id}
                hoverable
                onClick={() => location.assign(`/produk/${x.id}`)}
                cover={<img src="/assets/photo.svg" alt="" width="220" />}
              >
                <Card.Meta title={x.name} description={rupiah(x.price)} />
              </Card>
            ))}
          </div>
        )}
      </main>
      <Modal
        open={paying}
        title="Alamat Pengiriman"
        okText="Buat Pesanan"
        cancelText="Batal"
        onCancel={() => setPaying(false)}
        onOk={() => post("/api/pesanan")}
      >
        <Form layout="vertical">
          {Object.entries({ nama: "Nama penerima", hp: "Nomor HP", alamat: "Alamat lengkap" }).map(([name, label]) => (
            <Form.Item key={name} name={name} label={label}>
              <Input />
            </Form.Item>
          ))}
        </Form>
      </Modal>
    </>
  );
}
mount(<App />);
