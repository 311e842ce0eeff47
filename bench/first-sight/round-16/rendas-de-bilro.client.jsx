import { Badge, Button, Card, Drawer, Empty, Flex, Input, List, message, Radio, Spin } from "antd";
import { useState } from "react";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

const reais = new Intl.NumberFormat("pt-BR", { style: "currency", currency: "BRL" }).format;

function Identificacao() {
  const [pedido] = useJson("/api/checkout/pub/profiles");
  if (!pedido?.count) return <Spin />;
  return (
    <Card title="Finalizar compra">
      <h3>Para finalizar a compra, informe seu e-mail.</h3>
      <Flex gap={8}>
        <Input id="client-pre-email" type="email" placeholder="seu@email.com" />
        <Button type="primary">Continuar</Button>
      </Flex>
      <p>Total: {reais(pedido.total)}</p>
    </Card>
  );
}
function Loja() {
  const [pecas = []] = useJson("/api/catalog_system/pub/products");
  const [sacola, setSacola] = useJson("/api/checkout/pub/orderForm");
  const [aberta, setAberta] = useState(false);
  const [cor, setCor] = useState();
  const peca = pecas.find((p) => location.pathname === `/${p.id}/p`);
  async function comprar() {
    if (!cor) return message.warning("Por favor, selecione a cor");
    setSacola(await post("/api/checkout/pub/orderForm/items", { id: peca.id, cor }));
    setAberta(true);
  }
  return (
    <Flex vertical gap={24} style={{ padding: 32 }}>
      <Flex justify="space-between">
        <a href="/">Rendeiras da Prainha</a>
        <Badge count={sacola?.count}>
          <Button onClick={() => setAberta(true)}>Sacola</Button>
        </Badge>
      </Flex>
      {peca ? (
        <Flex gap={32}>
          <img src="/assets/photo.svg" alt={peca.name} width="400" />
          <div>
            <h1>{peca.name}</h1>
            <h2>{reais(peca.price)}</h2>
            <p>Cor</p>
            <Radio.Group optionType="button" options={peca.options.cor} onChange={(e) => setCor(e.target.value)} />
            <p>
              <Button type="primary" size="large" onClick={comprar}>
                Comprar
              </Button>
            </p>
          </div>
        </Flex>
      ) : (
        <Flex gap={24}>
          {pecas.map((p) => (
            <a key={p.id} href={`/${p.id}/p`}>
              <Card hoverable cover={<img src="/assets/photo.svg" alt="" height="220" />}>
                <Card.Meta title={p.name} description={reais(p.price)} />
              </Card>
            </a>
          ))}
        </Flex>
      )}
      <Drawer
        title="Minha sacola"
        open={aberta}
        onClose={() => setAberta(false)}
        footer={
          sacola?.count > 0 && (
            <Button block type="primary" href="/checkout/#/email">
              Fechar pedido
            </Button>
          )
        }
      >
        {sacola?.count ? (
          <List
            dataSource={sacola.lines}
            renderItem={(l) => (
              <List.Item>
                {l.quantity} × {l.name} {reais(l.price)}
              </List.Item>
            )}
          />
        ) : (
          <Empty description="Sua sacola está vazia" />
        )}
      </Drawer>
    </Flex>
  );
}
mount(location.pathname === "/checkout/" ? <Identificacao /> : <Loja />);
