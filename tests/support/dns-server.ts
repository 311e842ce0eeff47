import { createSocket } from "node:dgram";
import packet from "dns-packet";

const SERVER_FAILURE = 2;
const NO_SUCH_NAME = 3;

/** A real name server on loopback. `records` maps a name to its TXT values, or to "fail" for SERVFAIL. */
export async function startDnsServer() {
  const records = new Map();
  const socket = createSocket("udp4", (message, client) => {
    const { id, questions } = packet.decode(message);
    const { name, type } = questions[0];
    const values = records.get(name.toLowerCase());
    const code = values === "fail" ? SERVER_FAILURE : values ? 0 : NO_SUCH_NAME;
    const answers = code === 0 && type === "TXT" ? values.map((data) => ({ type, name, ttl: 0, data })) : [];
    const flags = packet.AUTHORITATIVE_ANSWER | packet.RECURSION_AVAILABLE | code;
    socket.send(packet.encode({ id, type: "response", flags, questions, answers }), client.port, client.address);
  });
  await new Promise((resolve) => socket.bind(0, "127.0.0.1", resolve));
  return {
    address: `127.0.0.1:${socket.address().port}`,
    records,
    close: () => new Promise((resolve) => socket.close(resolve)),
  };
}
