export function registerCanvas(): void {
  return;
}
