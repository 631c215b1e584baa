export function registerContent(): void {
  return;
}
