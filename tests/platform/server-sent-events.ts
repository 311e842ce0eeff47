/** The events of a stream that ends by itself, each as its fields. */
export async function readEvents(response) {
  const field = (line) => [line.slice(0, line.indexOf(":")), line.slice(line.indexOf(":") + 2)];
  const blocks = (await response.text()).split("\n\n");
  return blocks.map((block) => Object.fromEntries(block.split("\n").map(field))).filter((event) => event.data);
}
