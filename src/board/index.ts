export function registerBoard(): void {
  return;
}
