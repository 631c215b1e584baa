/** `npm run -s replay < FILE`: prints the end state of each case. See test/cases/README.md. */
import { buffer } from "node:stream/consumers";
import { replayCases } from "./replay/cases";
import { Malformed } from "./replay/format";

/** Windows PowerShell writes UTF-16. The decoder drops a byte-order mark. */
const ENCODINGS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

const bytes = await buffer(process.stdin);
const text = new TextDecoder(ENCODINGS[bytes.toString("hex", 0, 2)]).decode(bytes);
try {
  console.log(JSON.stringify(replayCases(text)));
} catch (error) {
  if (!(error instanceof Malformed)) throw error;
  console.error(error.message.replace(/\s+/g, " "));
  process.exitCode = 1;
}
