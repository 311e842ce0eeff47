import { domainToASCII } from "node:url";
import { z } from "zod";

const MESSAGE = "Give one e-mail address, like you@shop.example.";

/** One plain mailbox in lower case: no name, list or line break can reach a header through it. */
export const mailAddressSchema = z
  .string(MESSAGE)
  .trim()
  .max(254, { error: MESSAGE, abort: true })
  .regex(/^[^\s@]+@[^\s@/?#%\\:]+$/, MESSAGE)
  .toLowerCase()
  .overwrite((address) => address.replace(/(?<=@).*$/, (domain) => domainToASCII(domain)))
  .regex(/^[\w'+-]+(\.[\w'+-]+)*@(localhost|([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]+)$/, MESSAGE);
