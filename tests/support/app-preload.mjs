// Loaded with `--import` into the app's processes, so that a test's names lead to its loopback stores there too.
import { require } from "tsx/cjs/api";

const { useHosts } = require("./hosts.ts", import.meta.url);
useHosts(JSON.parse(process.env.TEST_HOSTS));
