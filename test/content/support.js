import { seriousFindings, setTheme } from "../support/screen.js";

export function settingOf(page, key) {
  return page.evaluate((name) => game.settings.get("flesh-wound", name), key);
}

export async function findingsInBothThemes(page, selector) {
  const findings = [];
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    findings.push(...(await seriousFindings(page, selector)));
  }
  return findings;
}
