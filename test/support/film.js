import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Films a page frame by frame, with a drawn pointer, since a screenshot has none. */

const POINTER = `<svg width="60" height="60" viewBox="-24 -24 60 60">
  <circle r="20" fill="none" stroke="#ffd54a" stroke-width="4" visibility="hidden"/>
  <path d="M0 0v26l6.5-6 4.5 10 5-2.3-4.5-9.7h9z" fill="#fff" stroke="#000" stroke-width="1.5"/>
</svg>`;

function drawPointer(markup) {
  const pointer = document.createElement("div");
  pointer.style.cssText = "position:fixed;z-index:99999;pointer-events:none;margin:-24px";
  pointer.innerHTML = markup;
  document.body.append(pointer);
  const follow = ({ clientX, clientY, buttons }) => {
    Object.assign(pointer.style, { left: `${clientX}px`, top: `${clientY}px` });
    pointer.querySelector("circle").style.visibility = buttons ? "visible" : "hidden";
  };
  for (const kind of ["pointermove", "pointerdown", "pointerup"]) {
    addEventListener(kind, follow, { capture: true });
  }
}

/** Runs ImageMagick, which is `imagemagick` in Debian and in Homebrew. */
function convert(...args) {
  try {
    execFileSync("convert", args, { stdio: "inherit" });
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
    throw new Error("The pictures need ImageMagick's `convert` on the PATH.", { cause: error });
  }
}

/** Starts with the pointer at `start`, in client pixels. All times are in milliseconds. */
export async function startFilm(page, start) {
  const folder = mkdtempSync(join(tmpdir(), "film-"));
  const frames = [];
  let at = start;
  await page.evaluate(drawPointer, POINTER);
  await page.mouse.move(at.x, at.y);

  async function hold(time) {
    const path = join(folder, `${frames.length}.png`);
    await page.screenshot({ path });
    frames.push({ path, time });
  }

  async function glide(to, steps = 8) {
    for (let step = 1; step <= steps; step++) {
      const eased = (1 - Math.cos((Math.PI * step) / steps)) / 2;
      await page.mouse.move(at.x + (to.x - at.x) * eased, at.y + (to.y - at.y) * eased);
      await hold(60);
    }
    at = to;
  }

  async function click(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    await glide({ x: x + width * 0.7, y: y + height * 0.7 });
    await hold(300);
    await page.mouse.down();
    await hold(200);
    await page.mouse.up();
  }

  /** Writes a looping GIF. With one palette and no dithering, a frame holds only what changed. */
  function save(path) {
    const palette = join(folder, "palette.gif");
    const stills = frames.filter(({ time }) => time >= 1000).map((frame) => frame.path);
    convert(...stills, "-append", "+dither", "-colors", "255", "-unique-colors", palette);
    const timed = frames.flatMap((frame) => ["-delay", `${frame.time}x1000`, frame.path]);
    convert(...timed, "+dither", "-remap", palette, "-layers", "Optimize", "-loop", "0", path);
    rmSync(folder, { recursive: true });
  }

  return { hold, glide, click, save };
}
