import { openWorld, stage } from "./fight.js";
import { closeWindows } from "./screen.js";
import { closeBrowser } from "./table.js";

/** Clicks the control, and resolves at the first frame whose margins are all 2 points or less. */
function untilSharp() {
  const began = performance.now();
  document.querySelector('[data-tool="simulate"]').click();
  return new Promise((resolve) => {
    const look = () => {
      const margins = [...document.querySelectorAll(".fw-wins small")];
      const isSharp =
        margins.length && margins.every(({ textContent }) => textContent.slice(1) <= 2);
      if (isSharp) resolve(performance.now() - began);
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** Each try opens the window anew, so its workers start cold. */
export async function timeAnswer({ fighters }, tries) {
  const { gm } = await openWorld({ ruleSet: fighters[0].ruleSet });
  const cast = fighters.map(({ name, ruleSet, side, x, y, system, items }, at) => ({
    ...{ name: `${name} ${at}`, type: ruleSet, system, items, at: [x + 1, y + 9] },
    owners: side === "friendly" ? ["Player 1"] : [],
  }));
  await stage(gm, cast, { scene: { height: 1800 } });
  const times = [];
  for (let n = 0; n < tries; n++) {
    await gm.waitForTimeout(500);
    times.push(await gm.evaluate(untilSharp));
    await closeWindows(gm);
  }
  await closeBrowser();
  return times;
}
