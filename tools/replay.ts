/** `npm run -s replay < FILE`: prints the end state of each case. See test/cases/README.md. */
import { buffer } from "node:stream/consumers";
import { decode } from "../src/utils/decode";
import { replayCases } from "./replay/cases";
import { Malformed } from "./replay/format";

const text = decode(await buffer(process.stdin));
try {
  console.log(JSON.stringify(replayCases(text)));
} catch (error) {
  if (!(error instanceof Malformed)) throw error;
  console.error(error.message.replace(/\s+/g, " "));
  process.exitCode = 1;
}
