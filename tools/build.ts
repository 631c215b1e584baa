import { parseArgs } from "node:util";
import { buildAll } from "./build/index";
import { inProject } from "./build/paths";

const { values } = parseArgs({ options: { types: { type: "boolean", default: false } } });
await buildAll(inProject("dist"), values);
