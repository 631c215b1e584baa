export function registerSheets(): void {
  return;
}
