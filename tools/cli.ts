#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { startTable } from "../table/server/index";

const table = await startTable({
  systemDir: fileURLToPath(new URL("system", import.meta.url)),
  tableDir: fileURLToPath(new URL("table", import.meta.url)),
  port: Number(process.env.PORT ?? 0),
  generation: 13,
  dataDir: ".table",
});
console.log(table.url);
