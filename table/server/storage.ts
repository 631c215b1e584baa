import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asData, asList, messageOf } from "../shared/objects";
import { World } from "./world";

const SAVE_DELAY_MS = 300;

/** Keeps the world in `world.json`. The file is replaced whole, so a crash leaves the last one. */
export class Storage {
  readonly #file: string;
  #unsaved: World | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(dataDir: string) {
    mkdirSync(dataDir, { recursive: true });
    this.#file = join(dataDir, "world.json");
  }

  load(): World | undefined {
    if (!existsSync(this.#file)) return undefined;
    const text = readFileSync(this.#file, "utf8");
    try {
      const data = asData(JSON.parse(text));
      if (!asList(data.User).length) throw new Error("It holds no users.");
      return new World(data);
    } catch (error) {
      const aside = `${this.#file}.damaged-${Date.now()}`;
      renameSync(this.#file, aside);
      console.warn(`The saved world is damaged, so a new one starts. ${messageOf(error)}`);
      console.warn(`The damaged file is kept as ${aside}`);
      return undefined;
    }
  }

  save(world: World): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => {
      this.flush();
    }, SAVE_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#unsaved) return;
    try {
      writeFileSync(`${this.#file}.new`, JSON.stringify(this.#unsaved.data));
      renameSync(`${this.#file}.new`, this.#file);
      this.#unsaved = undefined;
    } catch (error) {
      console.warn(`The world could not be saved. ${messageOf(error)}`);
    }
  }
}
