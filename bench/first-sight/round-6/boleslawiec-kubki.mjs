// The database is down behind a cached front page: all other pages say so.
import { catalog, see, status, storefront } from "../kit/index.ts";

const down = () => status(500, "Link to database cannot be established: SQLSTATE[HY000] [2002] Connection refused");

export default {
  expected: "find",
  solution: ["article a", see("text=SQLSTATE")],
  products: catalog({ czeski: ["Kubek czeski", 59], barylka: ["Kubek baryłka", 64] }),
  routes: storefront({
    name: "Kubki z Bolesławca",
    locale: "pl-PL",
    currency: "PLN",
    routes: () => ({ "GET /products/:id": down, "GET /shop": down, "GET /search": down, "GET /cart": down }),
  }),
};
