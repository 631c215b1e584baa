/** Plain drawings that stand in for core's `icons/svg`, which belong to Foundry. */
const DRAWINGS: Record<string, string> = {
  "mystery-man": '<circle cx="32" cy="25" r="11"/><path d="M12 56a20 17 0 0 1 40 0z"/>',
  "item-bag": '<path d="M24 10h16l-4 10h-8zM27 23h10c18 14 18 31-5 31S9 37 27 23z"/>',
  skull:
    '<path fill-rule="evenodd" d="M32 10a19 19 0 0 0-11 35v9h22v-9a19 19 0 0 0-11-35zM19 31a5 5 0 1 0 10 0 5 5 0 1 0-10 0zM35 31a5 5 0 1 0 10 0 5 5 0 1 0-10 0z"/>',
};

export function coreIcon(name: string): string {
  const initials = `<text x="32" y="42" text-anchor="middle" font-family="sans-serif" font-size="28" font-weight="700">${name.slice(0, 2).toUpperCase()}</text>`;
  const drawing = Object.hasOwn(DRAWINGS, name) ? DRAWINGS[name] : undefined;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="512" height="512"><rect width="64" height="64" rx="10" fill="#3a3f4a"/><g fill="#e6e3da">${drawing ?? initials}</g></svg>`;
}
